/** The server's formula, for lives that it never sees. Only its own answer ranks. */

import type { summarize } from "./summary";
import type { Difficulty, Rarity } from "./vocabulary";

const ESCAPE_BONUS: Record<Rarity, number> = {
  common: 2000,
  uncommon: 3500,
  rare: 5000,
  epic: 7000,
  legendary: 9000,
};
const MULTIPLIER: Record<Difficulty, number> = { easy: 1, normal: 1.25, hard: 1.5, brutal: 2 };
const MOST_KINDNESS = 1500;

export type Score = Record<
  "survival" | "escape" | "speed" | "kindness" | "multiplier" | "total",
  number
>;

export function score(life: ReturnType<typeof summarize>): Score {
  const escaped = life.fate === "escaped";
  const survival = 1200 * Math.log1p(life.days / 60);
  const bonus = escaped ? ESCAPE_BONUS[life.rarity] : 0;
  const speed = escaped ? Math.max(3000 * (1 - life.days / 730), 0) : 0;
  const deeds = 20 * life.friends + 15 * life.helped + 5 * life.meals_given;
  const kindness = Math.min(deeds, MOST_KINDNESS);
  const multiplier = MULTIPLIER[life.difficulty];
  return {
    survival: Math.round(survival),
    escape: bonus,
    speed: Math.round(speed),
    kindness,
    multiplier,
    total: Math.round((survival + bonus + speed + kindness) * multiplier),
  };
}
