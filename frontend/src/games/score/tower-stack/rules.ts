import { award, cue, type Rules, type State } from "../../engine/rules";

export const FULL_WIDTH = 170;
export const SETTLE = 9;
const PERFECT = 7;
const REGROWTH = 10;
const THINNEST = 8;
const TRAVEL = 135;
const MOST_BONUS = 3;

export interface Layer {
  x: number;
  width: number;
}

export interface CakeTower extends State {
  layers: Layer[];
  sliding: Layer;
  speed: number;
  offcut: Layer | null;
  streak: number;
  /** Ticks since the last drop. */
  age: number;
}

function slideNext(state: CakeTower, width: number): void {
  const side = state.layers.length % 2 ? -1 : 1;
  const pace = 2.8 + state.layers.length * 0.12;
  state.sliding = { x: 180 + side * TRAVEL, width };
  state.speed = -side * pace * state.dice.between(0.9, 1.15);
  state.age = 0;
}

function drop(state: CakeTower): void {
  const { sliding, layers } = state;
  const top = layers[layers.length - 1];
  const miss = sliding.x - top.x;
  const overhang = Math.abs(miss);
  if (overhang <= PERFECT) {
    state.streak += 1;
    state.offcut = null;
    layers.push({ x: top.x, width: Math.min(FULL_WIDTH, top.width + REGROWTH) });
    award(state, 1 + Math.min(state.streak, MOST_BONUS), "perfect", top.x, 270);
  } else if (top.width - overhang < THINNEST) {
    state.over = true;
    cue(state, "splat", sliding.x, 270, "Splat");
  } else {
    state.streak = 0;
    state.offcut = { x: top.x + (Math.sign(miss) * top.width + miss) / 2, width: overhang };
    layers.push({ x: top.x + miss / 2, width: top.width - overhang });
    award(state, 1, "trim", state.offcut.x, 270);
  }
  slideNext(state, layers[layers.length - 1].width);
}

export default {
  init: (start) => ({
    ...start,
    layers: [{ x: 180, width: FULL_WIDTH }],
    sliding: { x: 180 - TRAVEL, width: FULL_WIDTH },
    speed: 2.8,
    offcut: null,
    streak: 0,
    age: SETTLE,
  }),

  step(state, input) {
    state.age += 1;
    if (state.age < SETTLE) return;
    if (input.pressed("touch")) {
      drop(state);
      return;
    }
    state.sliding.x += state.speed;
    if (Math.abs(state.sliding.x - 180) > TRAVEL) state.speed = -state.speed;
  },
} satisfies Rules<CakeTower>;
