import type { Kit } from "./Kit";

/** `count` evenly spaced offsets, from one end of `span` to the other, centred on 0. */
export function spread(count: number, span: number): number[] {
  if (count === 1) return [0];
  return Array.from({ length: count }, (_, index) => (index / (count - 1) - 0.5) * span);
}

/** Draw the same thing `count` times, turned evenly about the upright through the origin. */
export function around(kit: Kit, count: number, draw: (index: number) => void) {
  for (let index = 0; index < count; index += 1) {
    kit.place({ turn: (index / count) * 2 * Math.PI }, () => draw(index));
  }
}

/** Like `around`, but about z: spokes, blades and rays. */
export function radiating(kit: Kit, count: number, draw: (index: number) => void) {
  for (let index = 0; index < count; index += 1) {
    kit.place({ roll: (index / count) * 2 * Math.PI }, () => draw(index));
  }
}

export function cycle<T>(choices: readonly T[], index: number): T {
  return choices[index % choices.length];
}

export const QUARTER_TURN = Math.PI / 2;
