import { mix, type Point } from "../../engine/exact";

const PLAN = [
  "###########",
  "#....#....#",
  "#.##.#.##.#",
  "#.........#",
  "#.#.###.#.#",
  "#.#.....#.#",
  "#.###.###.#",
  "#.........#",
  "#.##.#.##.#",
  "#....#....#",
  "##.#...#.##",
  "#..#.#.#..#",
  "#.##.#.##.#",
  "#.........#",
  "###########",
];

export const ACROSS = PLAN[0].length;
/** Cells are numbered row by row. */
export const OPEN = [...PLAN.join("")].map((mark) => mark === ".");
export const HOLE = 13 * ACROSS + 5;
export const WAYS = { left: -1, right: 1, up: -ACROSS, down: ACROSS };
const TILE = 32;

export interface Walker {
  cell: number;
  /** What the next cell's number differs by, or 0 at a standstill. */
  way: number;
  /** The share of that step already taken. */
  share: number;
}

export function middle(cell: number): Point {
  return { x: 20 + (cell % ACROSS) * TILE, y: 66 + Math.floor(cell / ACROSS) * TILE };
}

export function placeOf({ cell, way, share }: Walker): Point {
  const [from, to] = [middle(cell), middle(cell + way)];
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function exits(cell: number): number[] {
  return Object.values(WAYS).filter((way) => OPEN[cell + way]);
}

/** Says whether the walker is on a cell, and so free to turn. */
export function walk(walker: Walker, pace: number): boolean {
  if (walker.way !== 0) walker.share += pace;
  if (walker.share >= 1) {
    walker.cell += walker.way;
    walker.share = 0;
  }
  return walker.share === 0;
}
