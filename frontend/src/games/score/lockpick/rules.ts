import { cellAt, type Grid } from "../../boards/grid";
import type { Dice } from "../../engine/dice";
import { range, sin, TURN } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const PICKS = 6;
export const SHEAR_Y = 262;
export const CHAIN_TICKS = seconds(1.2);
const TRAVEL = 58;

export interface Pin {
  phase: number;
  pace: number;
  set: boolean;
}

export interface Lockpick extends State {
  lock: number;
  pins: Pin[];
  picks: number;
  chain: number;
  lastSetAt: number;
  /** The pin that the pick is under. */
  chosen: number;
  opening: number;
}

export function columns(pins: Pin[]): Grid {
  return { x: 180 - pins.length * 28, y: 0, columns: pins.length, rows: 1, wide: 56, tall: 541 };
}

/** How far the pin's gap is below the shear line. */
export function drop(pin: Pin): number {
  return pin.set ? 0 : TRAVEL * 0.6 * (sin(pin.phase) + 0.6);
}

/** Half the height of the gap. */
export function leeway(lock: number): number {
  return Math.max(8, 14 - lock);
}

function cutPins(dice: Dice, lock: number): Pin[] {
  return range(Math.min(5, 3 + lock)).map(() => ({
    phase: dice.between(0, TURN),
    pace: dice.between(0.06, 0.09) + lock * 0.008,
    set: false,
  }));
}

function push(state: Lockpick, pin: Pin, x: number): void {
  if (Math.abs(drop(pin)) > leeway(state.lock)) {
    state.picks -= 1;
    state.chain = 0;
    state.over = state.picks === 0;
    cue(state, "snap", x, SHEAR_Y, "Snap");
    return;
  }
  pin.set = true;
  state.chain = state.tick - state.lastSetAt <= CHAIN_TICKS ? Math.min(4, state.chain + 1) : 0;
  state.lastSetAt = state.tick;
  award(state, 5 + state.chain, "set", x, SHEAR_Y);
  if (state.pins.some(({ set }) => !set)) return;
  state.opening = seconds(0.9);
  award(state, 10, "open", 180, 110);
}

export default {
  init: (start) => ({
    ...start,
    lock: 0,
    pins: cutPins(start.dice, 0),
    picks: PICKS,
    chain: 0,
    lastSetAt: -CHAIN_TICKS,
    chosen: 0,
    opening: 0,
  }),

  step(state, input) {
    if (state.opening > 0) {
      state.opening -= 1;
      if (state.opening > 0) return;
      state.lock += 1;
      state.pins = cutPins(state.dice, state.lock);
      return;
    }
    const column = input.pressed("touch") ? cellAt(columns(state.pins), input) : -1;
    if (column >= 0 && !state.pins[column].set) {
      state.chosen = column;
      push(state, state.pins[column], input.x);
    }
    for (const pin of state.pins) pin.phase += pin.pace;
  },
} satisfies Rules<Lockpick>;
