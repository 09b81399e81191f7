import { clamp, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const COLUMNS = 6;
export const ROWS = 8;
export const CELL = 48;
export const LEFT = 36;
export const FLOOR = 516;
export const SPOUT = 96;
const FALL = 48;
export const WOBBLE = 7;

export interface Cell {
  column: number;
  row: number;
}

export interface JellyJar extends State {
  /** Each column's flavours, from the bottom up. */
  jar: number[][];
  /** The jelly in hand, then the next two. */
  queue: number[];
  column: number;
  y: number;
  falling: boolean;
  popping: Cell[];
  wait: number;
  chain: number;
  /** From 0 to 1, when a new row pushes up from below. */
  rise: number;
}

export function middle({ column, row }: Cell): Point {
  return { x: LEFT + (column + 0.5) * CELL, y: FLOOR - (row + 0.5) * CELL };
}

/** A cell and all of one flavour that are joined to it. */
export function cluster(jar: number[][], first: Cell, flavour: number): Cell[] {
  const cells = [first];
  const join = (column: number, row: number) => {
    if (jar[column]?.[row] !== flavour) return;
    if (!cells.some((cell) => cell.column === column && cell.row === row))
      cells.push({ column, row });
  };
  for (const { column, row } of cells) {
    join(column - 1, row);
    join(column + 1, row);
    join(column, row - 1);
    join(column, row + 1);
  }
  return cells;
}

function flavourOf(state: JellyJar): number {
  return state.dice.whole(0, state.tick < seconds(20) ? 3 : 4);
}

/** Only jellies that have just moved can set off a pop. */
function settle(state: JellyJar, moved: Cell[]): void {
  const popping = new Map<number, Cell>();
  for (const cell of moved) {
    const cells = cluster(state.jar, cell, state.jar[cell.column][cell.row]);
    if (cells.length < 3) continue;
    for (const each of cells) popping.set(each.column + each.row * COLUMNS, each);
  }
  state.popping = [...popping.values()];
  state.chain = popping.size > 0 ? state.chain + 1 : 0;
  state.wait = popping.size > 0 ? WOBBLE : 0;
  if (popping.size === 0) state.over = state.jar.some((stack) => stack.length > ROWS);
}

function pop(state: JellyJar): void {
  const { popping, jar, chain } = state;
  const { x, y } = middle(popping[0]);
  award(state, (popping.length * 2 - 1) * chain, chain > 1 ? "chain" : "pop", x, y);
  const moved: Cell[] = [];
  for (const column of range(COLUMNS)) {
    const rows = popping.filter((cell) => cell.column === column).map((cell) => cell.row);
    jar[column] = jar[column].filter((_, row) => !rows.includes(row));
    for (let row = Math.min(...rows); row < jar[column].length; row += 1)
      moved.push({ column, row });
  }
  settle(state, moved);
}

function fall(state: JellyJar): void {
  const cell = { column: state.column, row: state.jar[state.column].length };
  const { x, y } = middle(cell);
  state.y += FALL;
  if (state.y < y) return;
  state.jar[cell.column].push(state.queue[0]);
  state.queue = [...state.queue.slice(1), flavourOf(state)];
  state.falling = false;
  state.y = SPOUT;
  cue(state, "plop", x, y);
  settle(state, [cell]);
}

function pushUp(state: JellyJar): void {
  state.rise = 0;
  for (const stack of state.jar) stack.unshift(flavourOf(state));
  cue(state, "rise", 180, FLOOR);
  settle(state, []);
}

export default {
  init: (start) => ({
    ...start,
    jar: range(COLUMNS).map((column) =>
      range(4).map((row) => (Math.floor((column + row) / 2) + row * 2) % 4),
    ),
    queue: range(3).map(() => start.dice.whole(0, 3)),
    column: 2,
    y: SPOUT,
    falling: false,
    popping: [],
    wait: 0,
    chain: 0,
    rise: 0,
  }),

  step(state, input) {
    state.rise += 1 / (seconds(10) - state.tick / 10);
    if (state.wait > 0) {
      state.wait -= 1;
      if (state.wait === 0) pop(state);
    } else if (state.falling) fall(state);
    else if (state.rise >= 1) pushUp(state);
    else {
      state.column = clamp(Math.floor((input.x - LEFT) / CELL), 0, COLUMNS - 1);
      state.falling = input.released("touch");
    }
  },
} satisfies Rules<JellyJar>;
