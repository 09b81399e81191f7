/** The table, and how each rack is set out on it. */

import type { Dice } from "../../engine/dice";
import { distance, type Point, range } from "../../engine/exact";
import { type Disc, resting } from "../../physics/discs";

export const RADIUS = 12;
/** The limits of a ball's middle. */
export const CLOTH = { left: 56, right: 304, top: 62, bottom: 478 };
export const POCKETS: Point[] = [50, 310].flatMap((x) => [56, 270, 484].map((y) => ({ x, y })));
export const HEAD_SPOT = { x: 180, y: 400 };
export const BLACK_SPOT = { x: 180, y: 200 };
export const WHITE = 0;
export const BLACK = 8;

export interface Ball extends Disc {
  number: number;
}

export interface Rack {
  /** The white comes first. */
  balls: Ball[];
  /** Which of `POCKETS` are open. The first of them pays double. */
  open: number[];
}

export function isFree(spot: Point, balls: Point[]): boolean {
  return balls.every((ball) => distance(ball, spot) > 3 * RADIUS);
}

/** Each rack lies further out. The second adds the black, and each later one corks a pocket. */
export function rackUp(dice: Dice, rack: number): Rack {
  const open = dice.shuffled(range(POCKETS.length)).slice(0, Math.max(3, 7 - rack));
  const balls = [{ ...resting(HEAD_SPOT.x, HEAD_SPOT.y), number: WHITE }];
  if (rack > 0) balls.push({ ...resting(BLACK_SPOT.x, BLACK_SPOT.y), number: BLACK });
  for (let number = 1; number <= Math.min(5, 3 + Math.floor(rack / 2)); ) {
    const pocket = POCKETS[dice.pick(open)];
    const out = dice.between(0.24, 0.4) + Math.min(rack, 4) * 0.07;
    const x = pocket.x + (180 - pocket.x) * (out + 0.1);
    const y = pocket.y + (270 - pocket.y) * out + dice.between(-30, 30);
    if (isFree({ x, y }, balls)) balls.push({ ...resting(x, y), number: number++ });
  }
  return { balls, open };
}
