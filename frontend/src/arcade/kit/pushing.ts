/** How the experts move. */

import type { Point } from "../../games/engine/exact";
import type { Button } from "../../games/engine/rules";
import type { Controls } from "../../games/engine/run";
import { hold } from "../../games/testing/players";

const SLANT = Math.SQRT1_2;

/** Standing still, and the eight ways that the arrow keys can push. */
export const PUSHES: Point[] = [0, -1, 1].flatMap((x) =>
  [0, -1, 1].map((y) => (x && y ? { x: x * SLANT, y: y * SLANT } : { x, y })),
);

export function cheapest<T>(choices: readonly T[], cost: (choice: T) => number): T {
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))];
}

export function push({ x, y }: Point, ...buttons: (Button | false)[]): Controls {
  return hold(x < 0 && "left", x > 0 && "right", y < 0 && "up", y > 0 && "down", ...buttons);
}
