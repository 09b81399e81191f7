import { award, cue, type Input, type Rules, type State, seconds } from "../../engine/rules";

export const THROWS = 5;
export const MARKS = [170, 300, 430, 560];
/** From here a touch raises the javelin. */
export const WIND_UP = 640;
export const FOUL_LINE = 860;
export const FLIGHT = seconds(1.8);
const MARK_REACH = 42;
const LONGEST_METRES = 95;

export interface Javelin extends State {
  thrown: number;
  run: number;
  /** From 0 to 1. */
  pace: number;
  /** Each mark takes one tap, and every tap uses one up. */
  marksUsed: number;
  angle: number;
  /** The wind sets the angle that flies furthest. */
  bestAngle: number;
  flight: { metres: number; age: number } | null;
}

function stride(state: Javelin): void {
  const mark = MARKS[state.marksUsed];
  if (mark === undefined) return;
  const error = Math.abs(state.run - mark) / MARK_REACH;
  state.marksUsed += 1;
  state.pace += Math.max(0, 1 - error * error) / MARKS.length;
  cue(
    state,
    error < 1 ? "stride" : "trip",
    100,
    300,
    error < 0.4 ? "Perfect" : error < 1 ? "Good" : "Early",
  );
}

function release(state: Javelin): void {
  const form = Math.max(0.2, 1 - Math.abs(state.angle - state.bestAngle) * 1.1);
  state.flight = { metres: Math.round(LONGEST_METRES * (0.3 + 0.7 * state.pace) * form), age: 0 };
  cue(state, "throw", 110, 320);
}

function runUp(state: Javelin, input: Input): void {
  const isWindingUp = state.run >= WIND_UP;
  state.run += isWindingUp ? 4 : 4 + state.pace * 2 + state.thrown * 0.5;
  if (state.run > MARKS[state.marksUsed] + MARK_REACH) state.marksUsed += 1;
  if (!isWindingUp && input.pressed("touch")) stride(state);
  if (isWindingUp && input.held("touch"))
    state.angle = Math.min(1.5, state.angle + 0.028 + state.thrown * 0.004);
  else if (state.angle > 0) release(state);
  if (state.flight || state.run < FOUL_LINE) return;
  state.flight = { metres: 0, age: FLIGHT };
  cue(state, "trip", 100, 300, "Foul");
}

function nextThrow(state: Javelin): void {
  state.thrown += 1;
  state.over = state.thrown === THROWS;
  state.run = state.pace = state.marksUsed = state.angle = 0;
  state.bestAngle = state.dice.between(0.45, 0.95);
  state.flight = null;
}

export default {
  init: (start) => {
    return {
      ...start,
      thrown: 0,
      run: -60,
      pace: 0,
      marksUsed: 0,
      angle: 0,
      bestAngle: 0.7,
      flight: null,
    };
  },

  step(state, input) {
    const { flight } = state;
    if (!flight) return runUp(state, input);
    flight.age += 1;
    if (flight.age === FLIGHT) award(state, flight.metres, "land", 180, 380);
    if (flight.age === FLIGHT + seconds(1.1)) nextThrow(state);
  },
} satisfies Rules<Javelin>;
