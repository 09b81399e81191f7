import { clamp, TURN, wrapped } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const DIVES = 8;
export const POOL = 450;
export const SPLASH = seconds(1.4);
const GRAVITY = 0.11;
const SPRING = 2.3;
const OPEN_SPIN = 0.022;
const STRETCH = 4;

export interface HighDive extends State {
  dive: number;
  /** Ticks since the jump, or null on the board. */
  aloft: number | null;
  /** Zero is upright. */
  angle: number;
  /** Ticks since the diver last was tucked. */
  open: number;
  /** The judges' mark out of ten, while the splash settles. */
  mark: number | null;
  settled: number;
}

export function boardAt(dive: number): number {
  return 300 - Math.min(dive, DIVES - 1) * 26;
}

export function heightAt(dive: number, aloft: number): number {
  return boardAt(dive) - 30 - SPRING * aloft + (GRAVITY * aloft * aloft) / 2;
}

export function flightTicks(dive: number): number {
  const drop = POOL - heightAt(dive, 0);
  return Math.ceil((SPRING + Math.sqrt(SPRING * SPRING + 2 * GRAVITY * drop)) / GRAVITY);
}

export function tuckSpin(dive: number): number {
  return 0.15 + dive * 0.016;
}

/** The angle at which the diver will meet the water by staying open from now on. */
export function entryAngle({ dive, aloft, angle }: HighDive): number {
  return angle + OPEN_SPIN * (flightTicks(dive) - (aloft ?? 0));
}

function enter(state: HighDive): void {
  const lean = Math.abs(wrapped(state.angle - Math.PI));
  const mark = state.open < STRETCH ? 0 : clamp(Math.round(11 - lean * 8), 0, 10);
  state.mark = mark;
  state.settled = 0;
  if (mark === 0) cue(state, "flop", 220, POOL, state.open < STRETCH ? "Still tucked!" : "Flop!");
  else award(state, mark * Math.ceil(state.angle / TURN), mark > 8 ? "rip" : "splash", 220, POOL);
}

function fall(state: HighDive, aloft: number, tucked: boolean): void {
  const turns = Math.floor(state.angle / TURN);
  state.aloft = aloft;
  state.open = tucked ? 0 : state.open + 1;
  state.angle += tucked ? tuckSpin(state.dive) : OPEN_SPIN;
  if (Math.floor(state.angle / TURN) > turns) cue(state, "turn", 200, heightAt(state.dive, aloft));
  if (aloft === flightTicks(state.dive)) enter(state);
}

const ON_BOARD = { aloft: null, angle: 0, open: STRETCH, mark: null, settled: 0 };

export default {
  init: (start) => ({ ...start, ...ON_BOARD, dive: 0 }),

  step(state, input) {
    if (state.mark !== null) {
      state.settled += 1;
      if (state.settled === SPLASH) Object.assign(state, ON_BOARD, { dive: state.dive + 1 });
      state.over = state.dive === DIVES;
    } else if (state.aloft !== null) fall(state, state.aloft + 1, input.held("touch"));
    else if (input.pressed("touch")) {
      state.aloft = 0;
      // No two take-offs are alike, so a dive cannot be learnt by heart.
      state.angle = state.dice.between(0, 0.6);
      cue(state, "spring", 130, boardAt(state.dive));
    }
  },
} satisfies Rules<HighDive>;
