/** The last hundred lives, and what they add up to. */

import { addEndings, addLife, type Career, NO_CAREER, newlyEarned } from "../achievements";
import type { Life } from "../engine/life";
import { type Score, score } from "../engine/score";
import { isLog, type Log, type Rulebook } from "../rulebook/log";
import { saved } from "./storage";

const KEPT_LIVES = 100;

export type Summary = ReturnType<Rulebook["summarize"]>;

export interface PastLife extends Log {
  key: string;
  endedAt: number;
  summary: Summary;
  /** The device's own reckoning, until the server has given its. */
  score: Score;
  /** The achievements that it earned. */
  earned: string[];
  /** The server's id, if the life can rank. */
  id: string | null;
  /** "ranked", or the code of the server's final refusal. Unset until it has answered. */
  verdict?: string;
}

function isPastLife(past: PastLife): boolean {
  const { summary } = past;
  const lists = [past.earned, summary.cities, summary.timeline];
  const isTold = typeof summary.ending === "string" && Number.isFinite(past.score.total);
  return isLog(past) && isTold && lists.every(Array.isArray);
}

function isCareer({ lives, escapes, days, bestScore, cities, endings, earned }: Career): boolean {
  const totals = [lives, escapes, days, bestScore];
  return totals.every(Number.isFinite) && [cities, endings, earned].every(Array.isArray);
}

const livesStore = saved<PastLife[]>("lives", [], (lives) => lives.every(isPastLife));
const careerStore = saved<Career>("career", NO_CAREER, isCareer);

export const pastLives = livesStore.kept;
export const career = careerStore.kept;

interface Buried {
  key: string;
  isStored: boolean;
}

export function bury(log: Log & Pick<PastLife, "id">, life: Life, rules: Rulebook): Buried {
  const summary = rules.summarize(life);
  const [before, reckoned] = [career.peek(), score(summary)];
  const after = { ...addLife(before, life), bestScore: Math.max(before.bestScore, reckoned.total) };
  const past: PastLife = {
    ...log,
    key: crypto.randomUUID(),
    endedAt: Date.now(),
    summary,
    score: reckoned,
    earned: newlyEarned(before, after),
  };
  const isStored = livesStore.write([past, ...pastLives.peek()].slice(0, KEPT_LIVES));
  // A life that could not be stored is ended again next visit, and must not count twice.
  if (isStored) careerStore.write(after);
  else careerStore.hold(after);
  return { key: past.key, isStored };
}

export function amend(key: string, change: Partial<PastLife>): void {
  livesStore.write(
    pastLives.peek().map((past) => (past.key === key ? { ...past, ...change } : past)),
  );
}

export function addToAlbum(endings: string[]): void {
  careerStore.write(addEndings(career.peek(), endings));
}
