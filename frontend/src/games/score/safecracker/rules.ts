import { angleOf, TURN, wrapped } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const DIAL = { x: 180, y: 355 };
export const TUMBLERS = 3;
const HEARD_WITHIN = 1.7;
const FALSE_GATE_PEAK = 0.72;
// Letting go on a fainter sound than this is only a change of grip.
const COMMITS_AT = 0.6;
export const OPENING = seconds(1.1);

export interface Safecracker extends State {
  safe: number;
  fallen: number;
  angle: number;
  /** The finger's angle on the last tick. */
  grip: number;
  gate: number;
  /** From the second safe, a place that sounds nearly right. */
  falseGate: number;
  /** The rattle of a fast turn, which drowns the tumblers. */
  rattle: number;
  jammed: number;
  opening: number;
}

export function greenFrom(safe: number): number {
  return Math.min(0.95, 0.88 + safe * 0.015);
}

export function loudness({ angle, gate, falseGate, safe, rattle }: Safecracker): number {
  const near = (place: number): number => 1 - Math.abs(wrapped(angle - place)) / HEARD_WITHIN;
  const echo = safe > 0 ? near(falseGate) * FALSE_GATE_PEAK : 0;
  return Math.max(0, near(gate), echo) * (1 - Math.min(0.6, rattle));
}

function hideGate(state: Safecracker): void {
  state.gate = state.angle + state.dice.between(1.3, TURN - 1.3);
  state.falseGate = state.gate + state.dice.between(2, TURN - 2);
}

function turn(state: Safecracker, by: number): void {
  const notch = Math.floor(state.angle * 5);
  state.angle += by;
  state.rattle += Math.max(0, Math.abs(by) - 0.12);
  if (notch === Math.floor(state.angle * 5)) return;
  cue(state, loudness(state) > COMMITS_AT ? "near" : "click", DIAL.x, DIAL.y);
}

function tryTumbler(state: Safecracker): void {
  if (loudness(state) < greenFrom(state.safe)) {
    award(state, -4, "jam", 180, 200);
    state.jammed = seconds(1);
    return;
  }
  state.fallen += 1;
  if (state.fallen === TUMBLERS) state.opening = OPENING;
  award(state, state.opening ? 20 : 10, state.opening ? "open" : "tumbler", 180, 200);
  hideGate(state);
}

export default {
  init: (start) => ({
    ...start,
    safe: 0,
    fallen: 0,
    angle: 0,
    grip: 0,
    gate: start.dice.between(1.3, 5),
    falseGate: 0,
    rattle: 0,
    jammed: 0,
    opening: 0,
  }),

  step(state, input) {
    const grip = angleOf(input.x - DIAL.x, input.y - DIAL.y);
    state.rattle *= 0.8;
    if (state.opening > 0) {
      state.opening -= 1;
      if (state.opening === 0) [state.safe, state.fallen] = [state.safe + 1, 0];
    } else if (state.jammed > 0) state.jammed -= 1;
    else if (input.held("touch") && !input.pressed("touch"))
      turn(state, wrapped(grip - state.grip));
    else if (input.released("touch") && loudness(state) > COMMITS_AT) tryTumbler(state);
    state.grip = grip;
  },
} satisfies Rules<Safecracker>;
