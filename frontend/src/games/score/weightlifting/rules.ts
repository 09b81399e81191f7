import { award, cue, type Input, type Rules, type State, seconds } from "../../engine/rules";

/** The judges mark down any lean beyond this. The bar falls at a lean of 1. */
export const LEVEL = 0.3;
export const STAMINA = seconds(7);
const ARMS = ["left", "right"] as const;
const FIRST_KILOS = 40;
const LIVES = 3;
const LEAN_A_GAP = 4;
const SAG = 0.002;

export interface Weightlifting extends State {
  kilos: number;
  /** The left end of the bar and the right: from the chest, 0, to overhead, 1. */
  ends: number[];
  /** How fast each arm lifts. One is always flagging. */
  strengths: number[];
  strain: number;
  /** Ticks of this lift spent leaning. */
  wobbled: number;
  /** Ticks of rest left after a lift or a drop. */
  resting: number;
  lives: number;
}

export function heightOf({ ends }: Weightlifting): number {
  return Math.min(...ends);
}

/** Positive when the right end is the lower. */
export function leanOf({ ends: [left, right] }: Weightlifting): number {
  return (left - right) * LEAN_A_GAP;
}

/** How many of the three judges would pass the lift so far. */
export function whiteLights({ wobbled }: Weightlifting): number {
  return Math.max(1, 3 - Math.floor(wobbled / 14));
}

function finish(state: Weightlifting): void {
  state.resting = seconds(1.2);
  if (heightOf(state) >= 1) {
    award(state, Math.round((state.kilos * whiteLights(state)) / 3), "lifted", 180, 190);
    return;
  }
  state.lives -= 1;
  cue(state, "dropped", 180, 420, state.strain >= STAMINA ? "Out of breath" : "Dropped");
}

function load(state: Weightlifting): void {
  if (heightOf(state) >= 1) state.kilos += 15;
  state.ends = [0, 0];
  state.strain = state.wobbled = 0;
  state.over = state.lives === 0;
}

function tire(state: Weightlifting): void {
  const { dice, kilos } = state;
  const flagging = dice.between(0.7, 1) * Math.min(0.85, 0.05 + kilos / 230);
  state.strengths = dice.shuffled([0.015, 0.015 * (1 - flagging)]);
  cue(state, "creak", 180, 300);
}

function heave(state: Weightlifting, input: Input): void {
  if (state.strain % seconds(1.1) === 0) tire(state);
  state.strain += 1;
  state.ends = ARMS.map((arm, side) => {
    const end = state.ends[side];
    return end >= 1 ? 1 : Math.max(0, end + (input.held(arm) ? state.strengths[side] : -SAG));
  });
  const lean = Math.abs(leanOf(state));
  if (lean > LEVEL) state.wobbled += 1;
  if (heightOf(state) >= 1 || lean >= 1 || state.strain >= STAMINA) finish(state);
}

export default {
  init: (start) => ({
    ...start,
    kilos: FIRST_KILOS,
    ends: [0, 0],
    strengths: [0, 0],
    strain: 0,
    wobbled: 0,
    resting: 0,
    lives: LIVES,
  }),

  step(state, input) {
    if (state.resting > 0) {
      state.resting -= 1;
      if (state.resting === 0) load(state);
    } else if (state.strain > 0 || ARMS.some((arm) => input.held(arm))) heave(state, input);
  },
} satisfies Rules<Weightlifting>;
