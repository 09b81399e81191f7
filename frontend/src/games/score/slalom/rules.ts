import { clamp } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";

export const SKIER_Y = 150;
/** The width of the strip beside a gate's outer pole that pays extra. */
export const TIGHT = 26;
const GATE_SPACING = 210;
const TRAIL = 30;

export interface Gate {
  x: number;
  y: number;
  half: number;
  /** Which pole has the gold strip: -1 or 1. */
  side: number;
  /** A boulder on the way to the next gate. */
  rock: number | null;
}

export interface Slalom extends State {
  x: number;
  drift: number;
  descent: number;
  speed: number;
  /** The last gate passed comes first. */
  gates: Gate[];
  streak: number;
  trail: [x: number, descent: number][];
}

export const ROCK_BELOW = GATE_SPACING / 2;

function gateAt({ dice }: State, index: number): Gate {
  const side = index % 2 ? 1 : -1;
  const half = Math.max(32, 56 - index);
  const x = 180 + side * dice.whole(half + 4, Math.min(104, 66 + index * 3));
  const rock =
    index > 5 && dice.chance(0.4) ? 180 + dice.pick([-1, 1]) * dice.whole(75, 110) : null;
  return { x, y: (index + 0.5) * GATE_SPACING, half, side, rock };
}

function passGate(state: Slalom, gate: Gate): void {
  const offset = (state.x - gate.x) * gate.side;
  if (Math.abs(offset) > gate.half) {
    state.streak = 0;
    state.speed *= 0.8;
    award(state, -2, "missed", state.x, SKIER_Y);
  } else {
    const isTight = offset > gate.half - TIGHT;
    const points = (isTight ? 5 : 2) + Math.min(3, Math.floor(state.streak / 3));
    state.streak += 1;
    award(state, points, isTight ? "tight" : "gate", state.x, SKIER_Y);
  }
  const index = Math.floor(state.gates[3].y / GATE_SPACING) + 1;
  state.gates = [...state.gates.slice(1), gateAt(state, index)];
}

function meetRock(state: Slalom): void {
  const [{ rock, y }] = state.gates;
  const past = state.descent - y - ROCK_BELOW;
  if (rock === null || past < 0 || past >= state.speed || Math.abs(state.x - rock) > 22) return;
  state.speed = 1;
  state.streak = 0;
  cue(state, "crash", state.x, SKIER_Y, "Ouch");
}

export default {
  init(start) {
    const gates = [0, 1, 2, 3].map((index) => gateAt(start, index));
    return { ...start, x: 180, drift: 0, descent: 110, speed: 2, gates, streak: 0, trail: [] };
  },

  step(state, input) {
    const steer = input.held("touch") ? clamp((input.x - state.x) * 0.2, -12, 12) : 0;
    state.drift += (steer - state.drift) * 0.35;
    state.x = clamp(state.x + state.drift, 24, 336);
    state.speed += (4.2 + state.tick / 300 - state.speed) * 0.03;
    state.descent += state.speed;
    state.trail.push([state.x, state.descent]);
    if (state.trail.length > TRAIL) state.trail.shift();
    meetRock(state);
    if (state.descent >= state.gates[1].y) passGate(state, state.gates[1]);
  },
} satisfies Rules<Slalom>;
