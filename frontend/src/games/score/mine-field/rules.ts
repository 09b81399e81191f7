import { distance, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";
import { CELLS, COLUMNS, type Field, hiddenWater, layField, sweep } from "./field";

export const FIELDS = 6;
export const FLAG_HOLD = seconds(0.4);
const CELL = 54;

export interface Minefield extends State {
  field: Field;
  cleared: number;
  flags: number[];
  lives: number;
  press: { cell: number; ticks: number } | null;
  /** Ticks until the next field. */
  sailing: number;
}

export function cellAt(cell: number): Point {
  return { x: 45 + (cell % COLUMNS) * CELL, y: 166 + Math.floor(cell / COLUMNS) * CELL };
}

function probe(state: Minefield, cell: number): void {
  const { field } = state;
  const { x, y } = cellAt(cell);
  if (field.open[cell] || state.flags.includes(cell)) return;
  sweep(field, cell);
  if (field.mines[cell]) {
    state.lives -= 1;
    state.over = state.lives === 0;
    award(state, -5, "blast", x, y);
    return;
  }
  award(state, 2, "ping", x, y);
  if (hiddenWater(field).length > 0) return;
  award(state, 20, "clear", 180, 100);
  state.cleared += 1;
  state.sailing = seconds(0.8);
}

function toggleFlag(state: Minefield, cell: number): void {
  const { flags } = state;
  state.flags = flags.includes(cell) ? flags.filter((other) => other !== cell) : [...flags, cell];
  cue(state, "flag", cellAt(cell).x, cellAt(cell).y);
}

function nextField(state: Minefield): void {
  state.over = state.cleared === FIELDS;
  if (state.over) return;
  state.field = layField(state.dice, 6 + state.cleared);
  state.flags = [];
}

export default {
  init: (start) => {
    return {
      ...start,
      field: layField(start.dice, 6),
      cleared: 0,
      flags: [],
      lives: 3,
      press: null,
      sailing: 0,
    };
  },

  step(state, input) {
    const { press } = state;
    if (state.sailing > 0) {
      state.sailing -= 1;
      if (state.sailing === 0) nextField(state);
    } else if (input.pressed("touch")) {
      const cell = CELLS.find((each) => distance(cellAt(each), input) < CELL * 0.55);
      state.press = cell === undefined ? null : { cell, ticks: 0 };
    } else if (press && input.held("touch")) {
      press.ticks += 1;
      if (press.ticks === FLAG_HOLD) toggleFlag(state, press.cell);
    } else if (press) {
      if (press.ticks < FLAG_HOLD) probe(state, press.cell);
      state.press = null;
    }
  },
} satisfies Rules<Minefield>;
