import { Dice } from "../games/engine/dice";

/** Dice that belong to one spot in one round. `purpose` keeps unrelated choices apart. */
export function diceAt(round: number, x: number, z: number, purpose = 0): Dice {
  let bits = purpose;
  for (const part of [round, x, z]) {
    bits = Math.imul(bits ^ part, 0x2c1b3c6d) + 0x9e3779b1;
    bits ^= bits >>> 15;
  }
  return new Dice(bits);
}

export function weighted<Choice extends string>(
  dice: Dice,
  weights: Partial<Record<Choice, number>>,
): Choice {
  const choices = Object.entries(weights) as [Choice, number][];
  let left = dice.next() * choices.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [choice, weight] of choices) {
    left -= weight;
    if (left < 0) return choice;
  }
  return choices[0][0];
}
