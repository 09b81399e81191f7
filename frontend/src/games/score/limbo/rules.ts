import { type Box, clamp, mix, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const PAD: Box = { x: 40, y: 410, width: 280, height: 110 };
export const APPROACH = seconds(4.5);
export const STANDING = 220;
export const DIP = 130;
export const TOPPLES_AT = 0.8;

export interface Limbo extends State {
  cleared: number;
  age: number;
  /** How far the dancer is bent, from 0 to 1. The lower, the less steady. */
  bend: number;
  tilt: number;
  sway: number;
  thumb: Point;
  fallen: number;
  lives: number;
}

export function barHeight(cleared: number): number {
  return Math.max(100, 185 - cleared * 9);
}

export function headroom({ cleared, bend }: Limbo): number {
  return barHeight(cleared) - (STANDING - DIP * bend);
}

function fall(state: Limbo, why: string): void {
  state.lives -= 1;
  state.fallen = seconds(1.2);
  cue(state, "fall", 180, 250, why);
}

function pass(state: Limbo): void {
  if (headroom(state) < 0) {
    fall(state, "Too high");
    return;
  }
  const flair = Math.max(0, 12 - headroom(state) / 3) + 8 * (1 - Math.abs(state.tilt) / TOPPLES_AT);
  award(state, Math.round(4 + state.cleared + flair), "under", 180, 200);
  state.cleared += 1;
  state.age = 0;
}

export default {
  init: (start) => ({
    ...start,
    cleared: 0,
    age: 0,
    bend: 0,
    tilt: 0,
    sway: 0,
    thumb: { x: 180, y: PAD.y },
    fallen: 0,
    lives: 3,
  }),

  step(state, input) {
    if (state.fallen > 0) {
      state.fallen -= 1;
      if (state.fallen === 0)
        Object.assign(state, { age: 0, bend: 0, tilt: 0, over: state.lives === 0 });
      return;
    }
    const grip = input.held("touch") ? input : { x: 180, y: PAD.y };
    state.thumb = {
      x: clamp(grip.x, PAD.x, PAD.x + PAD.width),
      y: clamp(grip.y, PAD.y, PAD.y + PAD.height),
    };
    if (state.age % 30 === 0) {
      state.sway = state.dice.between(-1, 1) * (0.008 + state.cleared * 0.001);
      cue(state, "pan", 180, 200);
    }
    state.bend = mix(state.bend, (state.thumb.y - PAD.y) / PAD.height, 0.15);
    state.tilt +=
      state.tilt * (state.bend * 0.05 - 0.004) +
      state.sway * (0.3 + state.bend) +
      (state.thumb.x - 180) * 0.0004;
    state.age += 1;
    if (Math.abs(state.tilt) > TOPPLES_AT) fall(state, "Toppled");
    else if (state.age === APPROACH) pass(state);
  },
} satisfies Rules<Limbo>;
