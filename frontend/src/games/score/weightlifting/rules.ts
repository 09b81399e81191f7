import { clamp } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

/** The bar rises only while it leans less than this, and falls at a lean of 1. */
export const LEVEL = 0.3;
export const STAMINA = seconds(9);
export const GRIP = 110;
const FIRST_KILOS = 40;
const LIVES = 3;

export interface Weightlifting extends State {
  kilos: number;
  /** From the chest, 0, to overhead, 1. */
  height: number;
  lean: number;
  /** The pull of the unevenly shifting plates. */
  wobble: number;
  strain: number;
  /** Ticks of rest left after a lift or a drop. */
  resting: number;
  lives: number;
}

function finish(state: Weightlifting): void {
  state.resting = seconds(1.2);
  if (state.height >= 1) {
    award(state, state.kilos, "lifted", 180, 150);
    return;
  }
  state.lives -= 1;
  cue(state, "dropped", 180, 420, state.strain >= STAMINA ? "Out of breath" : "Dropped");
}

function load(state: Weightlifting): void {
  if (state.height >= 1) state.kilos += 15;
  state.height = state.lean = state.strain = state.wobble = 0;
  state.over = state.lives === 0;
}

function heave(state: Weightlifting, push: number, isLifting: boolean): void {
  const load = state.kilos / 100;
  if (state.strain % seconds(1.1) === 0) {
    state.wobble = state.dice.pick([-1, 1]) * state.dice.between(0.6, 1) * (0.008 + load * 0.011);
    cue(state, "creak", 180, 300);
  }
  state.strain += 1;
  state.lean += state.lean * 0.02 * load + state.wobble - push * 0.05;
  if (isLifting && Math.abs(state.lean) < LEVEL) state.height += 1 / (80 + 40 * load);
  else state.height = Math.max(0, state.height - 0.003);
  if (state.height >= 1 || Math.abs(state.lean) >= 1 || state.strain >= STAMINA) finish(state);
}

export default {
  init: (start) => ({
    ...start,
    kilos: FIRST_KILOS,
    height: 0,
    lean: 0,
    wobble: 0,
    strain: 0,
    resting: 0,
    lives: LIVES,
  }),

  step(state, input) {
    const isLifting = input.held("touch");
    if (state.resting > 0) {
      state.resting -= 1;
      if (state.resting === 0) load(state);
    } else if (isLifting || state.strain > 0) {
      heave(state, isLifting ? clamp((input.x - 180) / GRIP, -1, 1) : 0, isLifting);
    }
  },
} satisfies Rules<Weightlifting>;
