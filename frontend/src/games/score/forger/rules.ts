import type { Dice } from "../../engine/dice";
import { clamp, cos, distance, type Point, range, sin, TURN } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

// The nib is well above the finger, which would otherwise hide the line.
export const LIFT = 80;
const POINTS = 90;
const LOOK_AHEAD = 7;
const REACH = 26;
const TRUE_WITHIN = 5;

export interface Forger extends State {
  cheque: number;
  signature: Point[];
  /** The player's own line, with one point for each point of the signature passed. */
  written: Point[];
  /** The sum of each written point's likeness, from 0 to 1. */
  likeness: number;
  nib: Point;
  writing: boolean;
  ink: number;
  stamping: number;
  spoiled: number;
}

/** A looping hand, with more and tighter loops on each cheque. */
function sign(dice: Dice, cheque: number): Point[] {
  const loops = Math.min(4.5, 1.5 + cheque * 0.5);
  const [curl, phase, swell] = [
    Math.min(34, 10 + cheque * 8),
    dice.between(0, TURN),
    dice.between(0, TURN),
  ];
  return range(POINTS).map((index) => {
    const along = index / (POINTS - 1);
    const angle = phase + along * loops * TURN;
    const height = 52 + 20 * sin(swell + along * 5);
    return { x: 66 + 228 * along + curl * cos(angle), y: 250 - height * sin(angle) };
  });
}

function blankCheque(dice: Dice, cheque: number): Omit<Forger, keyof State | "spoiled"> {
  const signature = sign(dice, cheque);
  return {
    cheque,
    signature,
    written: [],
    likeness: 0,
    nib: signature[0],
    writing: false,
    ink: 1,
    stamping: 0,
  };
}

function trace(state: Forger): void {
  const { signature, written, nib } = state;
  const first = Math.max(0, written.length - 1);
  const gaps = signature.slice(first, first + LOOK_AHEAD).map((point) => distance(point, nib));
  const stray = Math.min(...gaps);
  // No ink is lost while the player is still finding the start.
  if (written.length === 0 && gaps[0] > 12) return;
  state.ink -= stray > REACH ? 0.025 : Math.max(0, stray - 10) * 0.0008;
  if (stray > REACH) return;
  // At a sharp turn several points are about as near, and only the last lets the pen move on.
  const reached = first + gaps.map((gap) => gap < stray + 2).lastIndexOf(true);
  while (written.length <= reached) {
    written.push(nib);
    state.likeness += clamp(1 - (stray - TRUE_WITHIN) / 14, 0, 1);
    if (written.length % 10 === 0) cue(state, "scratch", nib.x, nib.y);
  }
}

function present(state: Forger): void {
  state.stamping = seconds(1);
  if (state.ink <= 0) {
    state.spoiled += 1;
    cue(state, "blot", state.nib.x, state.nib.y);
    return;
  }
  const share = state.likeness / POINTS;
  award(state, Math.round(share * share * (40 + state.cheque * 6)), "stamp", 180, 150);
}

export default {
  init: (start) => ({ ...start, ...blankCheque(start.dice, 0), spoiled: 0 }),

  step(state, input) {
    if (state.stamping > 0) {
      state.stamping -= 1;
      if (state.stamping > 0) return;
      if (state.spoiled === 3) state.over = true;
      else Object.assign(state, blankCheque(state.dice, state.cheque + Number(state.ink > 0)));
      return;
    }
    state.writing = input.held("touch");
    // A lifted pen waits where the line left off.
    state.nib = state.writing
      ? { x: input.x, y: input.y - LIFT }
      : state.signature[state.written.length];
    if (state.writing) trace(state);
    if (state.ink <= 0 || state.written.length === POINTS) present(state);
  },
} satisfies Rules<Forger>;
