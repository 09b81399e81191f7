import { Dice } from "../../games/engine/dice";
import type { Amount } from "./vocabulary";

interface Lucky {
  luck: number;
}

/** From 0 up to 1. The dice live in the life, so a saved one goes on exactly as it would have. */
export function roll(life: Lucky): number {
  life.luck = (life.luck + 0x6d2b79f5) | 0;
  return new Dice(life.luck).next();
}

export function between(life: Lucky, amount: Amount): number {
  return typeof amount === "number" ? amount : amount[0] + roll(life) * (amount[1] - amount[0]);
}

export function whole(life: Lucky, low: number, high: number): number {
  return low + Math.floor(roll(life) * (high - low + 1));
}

export function pick<T>(life: Lucky, choices: readonly T[]): T {
  return choices[whole(life, 0, choices.length - 1)];
}

export function weighted<T>(life: Lucky, choices: readonly T[], weigh: (choice: T) => number): T {
  let left = roll(life) * choices.reduce((sum, choice) => sum + weigh(choice), 0);
  for (const choice of choices) {
    left -= weigh(choice);
    if (left < 0) return choice;
  }
  return choices[choices.length - 1];
}
