import { clamp, distance, length, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";

export const SIZE = 38;
export const COLUMNS = 9;
export const DEEPEST_ROW = 11;
export const MISSES_A_ROW = 4;
export const CAULDRON: Point = { x: 180, y: 468 };
// Or firing blindly and fast would beat taking aim.
const BUBBLES = 36;
const MOST_STREAK = 4;
export const EMPTY = -1;
const ROW_HEIGHT = 33;
const STRIDE = 10;
const STRIDES_A_TICK = 3;
const LEAST_BUBBLES = 30;

export interface BubbleBrew extends State {
  /** Row after row, the colour in each cell. */
  cells: number[];
  /** 1 when the top row is the one shifted right. */
  shift: number;
  loaded: number;
  next: number;
  misses: number;
  bubbles: number;
  /** Pops in a row, which multiply the next. */
  streak: number;
  aim: Point | null;
  flight: { path: Point[]; cell: number; flown: number } | null;
}

export function centreOf(cell: number, shift: number): Point {
  const row = Math.floor(cell / COLUMNS);
  return {
    x: 18.5 + ((cell % COLUMNS) + ((row + shift) % 2) / 2) * SIZE,
    y: 24 + row * ROW_HEIGHT,
  };
}

function cellAt({ x, y }: Point, shift: number): number {
  const row = Math.max(0, Math.round((y - 24) / ROW_HEIGHT));
  return (
    row * COLUMNS + clamp(Math.round((x - 18.5) / SIZE - ((row + shift) % 2) / 2), 0, COLUMNS - 1)
  );
}

function neighbours(cell: number, shift: number): number[] {
  const column = cell % COLUMNS;
  const isShifted = (Math.floor(cell / COLUMNS) + shift) % 2 === 1;
  const near = [cell - COLUMNS, cell + COLUMNS];
  if (column > 0) near.push(cell - 1);
  if (column < COLUMNS - 1) near.push(cell + 1);
  if (isShifted && column < COLUMNS - 1) near.push(cell - COLUMNS + 1, cell + COLUMNS + 1);
  if (!isShifted && column > 0) near.push(cell - COLUMNS - 1, cell + COLUMNS - 1);
  return near;
}

/** The cells joined to `from` through cells that pass the test. */
export function spread(
  from: number[],
  shift: number,
  joins: (cell: number) => boolean,
): Set<number> {
  const found = new Set(from);
  for (const cell of found) {
    for (const near of neighbours(cell, shift)) if (joins(near)) found.add(near);
  }
  return found;
}

export function shotAt({ cells, shift }: BubbleBrew, aim: Point): { path: Point[]; cell: number } {
  const [across, up] = [aim.x - CAULDRON.x, Math.min(aim.y - CAULDRON.y, -50)];
  let dx = (across * STRIDE) / length(across, up);
  const dy = (up * STRIDE) / length(across, up);
  const lowest =
    centreOf(
      cells.findLastIndex((color) => color !== EMPTY),
      shift,
    ).y + SIZE;
  const path = [CAULDRON];
  for (;;) {
    const last = path[path.length - 1];
    if (Math.abs(last.x + dx - 180) > 162) dx = -dx;
    const spot = { x: last.x + dx, y: last.y + dy };
    path.push(spot);
    if (spot.y > lowest) continue;
    const cell = cellAt(spot, shift);
    if (cells[cell] > EMPTY) return { path, cell: cellAt(last, shift) };
    const touches = (near: number): boolean =>
      cells[near] > EMPTY && distance(spot, centreOf(near, shift)) < SIZE * 0.8;
    if (spot.y <= 24 || neighbours(cell, shift).some(touches)) return { path, cell };
  }
}

function anyColor({ dice }: State, blown: number): number {
  return dice.whole(0, blown < 16 ? 3 : 4);
}

/** A colour that has a pair on the underside, so that a run of pops is skill more than luck. */
function usefulColor(state: BubbleBrew): number {
  const { cells, shift } = state;
  const lowest = range(COLUMNS).map((column) =>
    cells.findLastIndex((color, cell) => color !== EMPTY && cell % COLUMNS === column),
  );
  const paired = lowest.filter(
    (cell) => cell >= 0 && neighbours(cell, shift).some((near) => cells[near] === cells[cell]),
  );
  const colors = paired.map((cell) => cells[cell]).filter((color) => color !== state.next);
  return colors.length > 0 ? state.dice.pick(colors) : anyColor(state, BUBBLES - state.bubbles);
}

function lower(state: BubbleBrew): void {
  const blown = BUBBLES - state.bubbles;
  const row = [anyColor(state, blown)];
  while (row.length < COLUMNS)
    row.push(state.dice.chance(0.25) ? row[row.length - 1] : anyColor(state, blown));
  state.cells = [...row, ...state.cells.slice(0, -COLUMNS)];
  state.shift = 1 - state.shift;
  state.misses = 0;
}

function pop(state: BubbleBrew, group: Set<number>, spot: Point): void {
  const { cells, shift } = state;
  for (const cell of group) cells[cell] = EMPTY;
  const isFull = (cell: number): boolean => cells[cell] > EMPTY;
  const hanging = spread(range(COLUMNS).filter(isFull), shift, isFull);
  const loose = range(cells.length).filter((cell) => isFull(cell) && !hanging.has(cell));
  for (const cell of [...group, ...loose]) {
    const { x, y } = centreOf(cell, shift);
    cells[cell] = EMPTY;
    cue(state, "fizz", x, y);
  }
  state.streak = Math.min(MOST_STREAK, state.streak + 1);
  award(
    state,
    (group.size + loose.length) * state.streak,
    loose.length > 0 ? "drop" : "pop",
    spot.x,
    spot.y,
  );
  for (let left = hanging.size; left < LEAST_BUBBLES; left += COLUMNS) lower(state);
}

function stick(state: BubbleBrew, cell: number): void {
  const { cells, loaded, shift } = state;
  const spot = centreOf(cell, shift);
  cells[cell] = loaded;
  const group = spread([cell], shift, (near) => cells[near] === loaded);
  if (group.size >= 3) pop(state, group, spot);
  else {
    state.misses += 1;
    state.streak = 0;
    cue(state, "stick", spot.x, spot.y);
    if (state.misses === MISSES_A_ROW) lower(state);
  }
  Object.assign(state, {
    flight: null,
    loaded: state.next,
    next: usefulColor(state),
  });
  state.bubbles -= 1;
  state.over =
    state.bubbles === 0 ||
    state.cells.slice(DEEPEST_ROW * COLUMNS).some((color) => color !== EMPTY);
}

export default {
  init(start) {
    const cells = range((DEEPEST_ROW + 2) * COLUMNS).map(() => EMPTY);
    const state = {
      ...start,
      cells,
      shift: 0,
      loaded: anyColor(start, 0),
      next: anyColor(start, 0),
      misses: 0,
      bubbles: BUBBLES,
      streak: 0,
      aim: null,
      flight: null,
    };
    for (const _ of range(5)) lower(state);
    return state;
  },

  step(state, input) {
    const { flight } = state;
    if (flight) {
      flight.flown += STRIDES_A_TICK;
      if (flight.flown >= flight.path.length) stick(state, flight.cell);
    } else if (input.held("touch")) state.aim = { x: input.x, y: input.y };
    else if (state.aim) {
      state.flight = { ...shotAt(state, state.aim), flown: 0 };
      state.aim = null;
      cue(state, "blow", CAULDRON.x, CAULDRON.y);
    }
  },
} satisfies Rules<BubbleBrew>;
