import { cellAt, type Grid } from "../../boards/grid";
import type { Dice } from "../../engine/dice";
import { distance, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const CELL = 46;
// A carried piece rides above the finger, which would otherwise hide it.
export const LIFT = 70;
export const TRAY: Grid = { x: 0, y: 336, columns: 3, rows: 2, wide: 120, tall: 100 };
const BAGS = [
  [3, 3, 3],
  [4, 3, 3],
  [4, 3, 4],
  [4, 4, 4],
  [5, 4, 5],
  [5, 4, 6],
  [5, 5, 6],
];

export interface Piece {
  /** From the piece's top left corner, in cells. */
  cells: Point[];
  size: Point;
  /** Where it was cut from, which proves that the bag can be filled. */
  home: Point;
  packedAt: Point | null;
}

export interface LootBag extends State {
  filled: number;
  bag: Grid;
  pieces: Piece[];
  /** The piece in hand, or -1. */
  held: number;
  hand: Point;
  zipping: number;
}

/** Grows each piece from a seed cell, by turns, so that the pieces come out much the same size. */
function carve(dice: Dice, columns: number, rows: number, count: number): Point[][] {
  const free = dice
    .shuffled(range(columns * rows))
    .map((cell) => ({ x: cell % columns, y: Math.floor(cell / columns) }));
  const groups = free.splice(0, count).map((seed) => [seed]);
  while (free.length > 0) {
    for (const group of groups) {
      const next = free.findIndex((cell) => group.some((own) => distance(own, cell) === 1));
      if (next >= 0) group.push(...free.splice(next, 1));
    }
  }
  return groups;
}

function pieceOf(group: Point[]): Piece {
  const [xs, ys] = [group.map(({ x }) => x), group.map(({ y }) => y)];
  const home = { x: Math.min(...xs), y: Math.min(...ys) };
  const size = { x: Math.max(...xs) - home.x + 1, y: Math.max(...ys) - home.y + 1 };
  return {
    cells: group.map(({ x, y }) => ({ x: x - home.x, y: y - home.y })),
    size,
    home,
    packedAt: null,
  };
}

function bagNumber(dice: Dice, filled: number): Pick<LootBag, "bag" | "pieces"> {
  const [columns, rows, count] = BAGS[Math.min(filled, BAGS.length - 1)];
  return {
    bag: {
      x: 180 - (columns * CELL) / 2,
      y: 186 - (rows * CELL) / 2,
      columns,
      rows,
      wide: CELL,
      tall: CELL,
    },
    pieces: carve(dice, columns, rows, count).map(pieceOf),
  };
}

function pieceOver({ pieces }: LootBag, x: number, y: number): number {
  return pieces.findIndex(
    ({ cells, packedAt }) =>
      packedAt && cells.some((cell) => cell.x + packedAt.x === x && cell.y + packedAt.y === y),
  );
}

/** Where the piece in hand would settle, if it fits there. */
export function landing(state: LootBag): Point | null {
  const { bag, hand } = state;
  const { cells, size } = state.pieces[state.held];
  const x = Math.round((hand.x - bag.x) / CELL - size.x / 2);
  const y = Math.round((hand.y - bag.y) / CELL - size.y / 2);
  if (x < 0 || y < 0 || x + size.x > bag.columns || y + size.y > bag.rows) return null;
  return cells.every((cell) => pieceOver(state, x + cell.x, y + cell.y) < 0) ? { x, y } : null;
}

function grab(state: LootBag, at: Point): void {
  const { bag, pieces } = state;
  const slot = cellAt(TRAY, at);
  const packed = pieceOver(
    state,
    Math.floor((at.x - bag.x) / CELL),
    Math.floor((at.y - bag.y) / CELL),
  );
  state.held = pieces[slot] && !pieces[slot].packedAt ? slot : packed;
  if (state.held < 0) return;
  pieces[state.held].packedAt = null;
  cue(state, "lift", at.x, at.y);
}

function letGo(state: LootBag): void {
  const spot = landing(state);
  state.pieces[state.held].packedAt = spot;
  state.held = -1;
  cue(state, spot ? "pack" : "slip", state.hand.x, state.hand.y);
  if (state.pieces.some(({ packedAt }) => !packedAt)) return;
  state.zipping = seconds(0.8);
  award(state, state.bag.columns * state.bag.rows * 2, "zip", 180, 186);
}

export default {
  init: (start) => ({
    ...start,
    ...bagNumber(start.dice, 0),
    filled: 0,
    held: -1,
    hand: { x: 0, y: 0 },
    zipping: 0,
  }),

  step(state, input) {
    state.hand = { x: input.x, y: input.y - LIFT };
    if (state.zipping > 0) {
      state.zipping -= 1;
      if (state.zipping > 0) return;
      state.filled += 1;
      Object.assign(state, bagNumber(state.dice, state.filled));
    } else if (input.pressed("touch")) grab(state, input);
    else if (state.held >= 0 && !input.held("touch")) letGo(state);
  },
} satisfies Rules<LootBag>;
