/** Where things are on the stage. A team's spots count from its front row; the bench follows. */

import { type Box, type Point, range } from "../../../games/engine/exact";

export const COLUMNS = 5;
export const ROWS = 6;
export const FIELD = (COLUMNS * ROWS) / 2;
export const CELL = { width: 55, height: 45 };
const CORNER = { x: 81, y: 36 };

export function cellBox(column: number, row: number): Box {
  return { x: CORNER.x + column * CELL.width, y: CORNER.y + row * CELL.height, ...CELL };
}

export function cellOf(spot: number, isRival: boolean): { column: number; row: number } {
  const depth = Math.floor(spot / COLUMNS);
  return { column: spot % COLUMNS, row: isRival ? ROWS / 2 - 1 - depth : ROWS / 2 + depth };
}

function half(isRival: boolean): Box[] {
  return range(FIELD).map((spot) =>
    cellBox(cellOf(spot, isRival).column, cellOf(spot, isRival).row),
  );
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

const BENCH = range(6).map((seat) => ({ x: 4 + seat * 49, y: 352, width: 47, height: 46 }));

export const SPOTS = [...half(false), ...BENCH];
export const RIVAL_SPOTS = half(true);
export const TRAIT_TAGS = range(10).map((row) => ({
  x: 3,
  y: 36 + row * 27,
  width: 74,
  height: 25,
}));
export const STALLS = range(5).map((stall) => ({
  x: 4 + stall * 71,
  y: 403,
  width: 68,
  height: 84,
}));
export const SELL = { x: 299, y: 352, width: 57, height: 46 };
export const REROLL = { x: 4, y: 492, width: 104, height: 44 };
export const GROW = { x: 112, y: 492, width: 116, height: 44 };
export const FIGHT = { x: 232, y: 492, width: 124, height: 44 };
