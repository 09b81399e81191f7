import { cellAt, type Grid } from "../../boards/grid";
import type { Dice } from "../../engine/dice";
import { range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

const BOARDS = [
  [3, 2],
  [3, 3],
  [3, 4],
  [4, 4],
  [4, 5],
  [5, 5],
];
/** Up, right, down and left: a tile's wires are the sum of 1, 2, 4 and 8 in this order. */
export const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export interface Tile {
  wires: number;
  solved: number;
  turnedAt: number;
  live: boolean;
}

export interface CircuitHack extends State {
  hacked: number;
  board: Grid;
  tiles: Tile[];
  source: number;
  glowing: number;
}

export function hasWire(wires: number, side: number): boolean {
  return (wires & (1 << side)) !== 0;
}

function turned(wires: number): number {
  return ((wires << 1) | (wires >> 3)) & 15;
}

function neighbour({ columns, rows }: Grid, cell: number, side: number): number {
  const [x, y] = [(cell % columns) + SIDES[side].x, Math.floor(cell / columns) + SIDES[side].y];
  return x < 0 || y < 0 || x >= columns || y >= rows ? -1 : y * columns + x;
}

/** Branches out from the source until every tile is wired, so the board has a solution. */
function wireUp(dice: Dice, board: Grid, source: number): number[] {
  const wires = range(board.columns * board.rows).map(() => 0);
  const reached = [source];
  while (reached.length < wires.length) {
    const [cell, side] = [dice.pick(reached), dice.whole(0, 3)];
    const next = neighbour(board, cell, side);
    if (next < 0 || reached.includes(next)) continue;
    wires[cell] |= 1 << side;
    wires[next] |= 1 << ((side + 2) % 4);
    reached.push(next);
  }
  return wires;
}

/** Returns whether the whole board is live. */
function energise({ board, tiles, source }: CircuitHack): boolean {
  for (const tile of tiles) tile.live = false;
  tiles[source].live = true;
  const live = [source];
  for (const cell of live) {
    for (let side = 0; side < 4; side += 1) {
      const next = hasWire(tiles[cell].wires, side) ? neighbour(board, cell, side) : -1;
      if (next < 0 || tiles[next].live || !hasWire(tiles[next].wires, (side + 2) % 4)) continue;
      tiles[next].live = true;
      live.push(next);
    }
  }
  return live.length === tiles.length;
}

function boardNumber(hacked: number): Grid {
  const [columns, rows] = BOARDS[Math.min(hacked, BOARDS.length - 1)];
  const size = Math.min(92, 320 / columns);
  return {
    x: 180 - (columns * size) / 2,
    y: 290 - (rows * size) / 2,
    columns,
    rows,
    wide: size,
    tall: size,
  };
}

function scramble(state: CircuitHack): CircuitHack {
  const { dice, board } = state;
  state.source = dice.whole(0, board.columns * board.rows - 1);
  state.tiles = wireUp(dice, board, state.source).map((solved) => ({
    wires: solved,
    solved,
    turnedAt: -9,
    live: false,
  }));
  while (energise(state)) {
    for (const tile of state.tiles) tile.wires = range(dice.whole(0, 3)).reduce(turned, tile.wires);
  }
  return state;
}

export default {
  init: (start) =>
    scramble({ ...start, hacked: 0, board: boardNumber(0), tiles: [], source: 0, glowing: 0 }),

  step(state, input) {
    if (state.glowing > 0) {
      state.glowing -= 1;
      if (state.glowing > 0) return;
      state.hacked += 1;
      state.board = boardNumber(state.hacked);
      scramble(state);
      return;
    }
    const tile = input.pressed("touch") && state.tiles[cellAt(state.board, input)];
    if (!tile) return;
    tile.wires = turned(tile.wires);
    tile.turnedAt = state.tick;
    if (energise(state)) {
      state.glowing = seconds(0.9);
      award(state, state.tiles.length * 3, "hacked", 180, 290);
    } else cue(state, tile.live ? "live" : "turn", input.x, input.y);
  },
} satisfies Rules<CircuitHack>;
