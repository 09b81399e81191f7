import type { Dice } from "../../engine/dice";
import { range } from "../../engine/exact";
import { DIRECTIONS, type Direction, stride } from "../../physics/grid";

/** With the outer wall. */
export const SIDE = 8;
export const CELLS = range(SIDE * SIDE);
const INSIDE = CELLS.filter(
  (cell) => cell > SIDE && cell < SIDE * (SIDE - 1) && (cell + 1) % SIDE > 1,
);
const DRAFTS = 5;

export interface Position {
  porter: number;
  crates: number[];
}

export interface Floor {
  walls: boolean[];
  bays: number[];
  start: Position;
  solution: Direction[];
}

/** Plays backwards from the finished floor, pulling crates off their bays, so it can be solved. */
function draft(dice: Dice, level: number): Floor {
  const cells = dice.shuffled(INSIDE);
  const walls = CELLS.map(() => true);
  for (const cell of cells.slice(5)) walls[cell] = false;
  const bays = cells.slice(6, 6 + Math.min(4, 2 + Math.floor(level / 3)));
  const start = { porter: cells[5], crates: [...bays] };
  const solution: Direction[] = [];
  for (let move = 0; move < 70 + level * 16; move += 1) {
    const direction = dice.pick(DIRECTIONS);
    const step = stride(direction, SIDE);
    const behind = start.porter - step;
    if (walls[behind] || start.crates.includes(behind)) continue;
    const pulled = start.crates.indexOf(start.porter + step);
    if (pulled >= 0) start.crates[pulled] = start.porter;
    start.porter = behind;
    solution.push(direction);
  }
  return { walls, bays, start, solution: solution.reverse() };
}

function strayCrates({ start, bays }: Floor): number {
  return start.crates.filter((crate) => !bays.includes(crate)).length;
}

export function layFloor(dice: Dice, level: number): Floor {
  const drafts = range(DRAFTS).map(() => draft(dice, level));
  const best = drafts.reduce((kept, floor) =>
    strayCrates(floor) > strayCrates(kept) ? floor : kept,
  );
  return strayCrates(best) >= 2 ? best : layFloor(dice, level);
}
