import { clamp, cos, type Point, sin } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const BRANCH = { x: 132, y: 150 };
export const VINE = 170;
export const WATER = 450;
const GRAVITY = 0.175;
export const FLOWER = 13;
export const PAUSE = seconds(0.8);
const START = -0.72;
// A lazy swing leaves a thumb time to choose its moment.
const PULL = 0.0014;

export interface Leap extends Point {
  across: number;
  down: number;
}

export interface VineSwing extends State {
  angle: number;
  spin: number;
  swinging: boolean;
  leap: Leap | null;
  pad: { x: number; reach: number; drift: number };
  leaps: number;
  streak: number;
  lives: number;
  wait: number;
}

export function padAt({ pad }: VineSwing, tick: number): number {
  return pad.x + pad.drift * sin(tick / 28);
}

export function leapFrom({ angle, spin }: VineSwing): Leap {
  const speed = spin * VINE;
  return {
    x: BRANCH.x + VINE * sin(angle),
    y: BRANCH.y + VINE * cos(angle),
    across: speed * cos(angle),
    down: -speed * sin(angle),
  };
}

export function soar(leap: Leap): void {
  leap.down += GRAVITY;
  leap.x += leap.across;
  leap.y = Math.min(WATER, leap.y + leap.down);
}

function swing(state: VineSwing): void {
  state.spin -= PULL * sin(state.angle);
  state.angle += state.spin;
}

function land(state: VineSwing, { x }: Leap): void {
  const miss = Math.abs(x - padAt(state, state.tick));
  state.wait = PAUSE;
  state.streak = miss <= FLOWER ? Math.min(3, state.streak + 1) : 0;
  if (miss <= FLOWER) award(state, 6 + state.streak * 2, "flower", x, WATER - 50);
  else if (miss <= state.pad.reach + 6) award(state, 5, "pad", x, WATER - 50);
  else {
    state.lives -= 1;
    cue(state, "splash", x, WATER, "Splash");
  }
}

function nextVine(state: VineSwing): void {
  state.over = state.lives === 0;
  state.leaps += 1;
  state.angle = START;
  state.spin = 0;
  state.swinging = false;
  state.leap = null;
  const drift = clamp((state.leaps - 4) * 5, 0, 36);
  state.pad = {
    x: state.dice.whole(170 + drift, 300 - drift),
    reach: Math.max(34, 58 - state.leaps * 2),
    drift,
  };
}

export default {
  init: (start) => ({
    ...start,
    angle: START,
    spin: 0,
    swinging: false,
    leap: null,
    pad: { x: 280, reach: 60, drift: 0 },
    leaps: 0,
    streak: 0,
    lives: 4,
    wait: 0,
  }),

  step(state, input) {
    if (state.leap) swing(state);
    if (state.wait > 0) {
      state.wait -= 1;
      if (state.wait === 0) nextVine(state);
    } else if (state.leap) {
      soar(state.leap);
      if (state.leap.y === WATER) land(state, state.leap);
    } else if (input.held("touch")) {
      state.swinging = true;
      swing(state);
    } else if (state.swinging) {
      state.leap = leapFrom(state);
      cue(state, "whoop", state.leap.x, state.leap.y);
    }
  },
} satisfies Rules<VineSwing>;
