/** The last hundred lives, and what they add up to. */

import type { Life } from "../engine/life";
import { summarize } from "../engine/summary";
import { saved } from "./storage";

const KEPT_LIVES = 100;

export interface PastLife {
  key: string;
  seed: number;
  /** Joined by spaces, which is a third the size of a JSON list. */
  moves: string;
  endedAt: number;
  summary: ReturnType<typeof summarize>;
  /** The server's id, if the life can rank. */
  id: string | null;
  /** Set once the server has verified it. */
  score?: number;
}

export interface Career {
  lives: number;
  escapes: number;
  days: number;
  bestScore: number;
  cities: string[];
  endings: string[];
}

const NO_CAREER: Career = { lives: 0, escapes: 0, days: 0, bestScore: 0, cities: [], endings: [] };

export const pastLives = saved<PastLife[]>("lives", [], (lives) => {
  if (!lives.every((life) => life.summary.ending)) throw new Error("Not a list of lives");
  return lives;
});
export const career = saved<Career>("career", NO_CAREER, (stored) => ({
  ...NO_CAREER,
  ...stored,
  endings: [...stored.endings],
}));

export function bury(life: Life, moves: string[], id: string | null): PastLife {
  const summary = summarize(life);
  const [key, endedAt] = [crypto.randomUUID(), Date.now()];
  const past: PastLife = { key, seed: life.seed, moves: moves.join(" "), endedAt, summary, id };
  pastLives.write([past, ...pastLives.kept.value].slice(0, KEPT_LIVES));
  const before = career.kept.value;
  career.write({
    ...before,
    lives: before.lives + 1,
    escapes: before.escapes + Number(summary.fate === "escaped"),
    days: before.days + summary.days,
    cities: [...new Set([...before.cities, ...summary.cities])],
    endings: [...new Set([...before.endings, summary.ending])],
  });
  return past;
}

export function noteScore(key: string, score: number): void {
  pastLives.write(
    pastLives.kept.value.map((past) => (past.key === key ? { ...past, score } : past)),
  );
  career.write({ ...career.kept.value, bestScore: Math.max(career.kept.value.bestScore, score) });
}
