import { angleOf, distance, mix, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const SURFACE = 96;
export const BREATH = seconds(10);
// The diver swims above the finger, which would otherwise hide her.
export const LIFT = 44;
const BEDS = [
  { y: 200, worth: 2 },
  { y: 290, worth: 4 },
  { y: 380, worth: 8 },
  { y: 468, worth: 15 },
];
const STING = seconds(1.6);
const REGROWTH = seconds(9);

export interface Oyster extends Point {
  worth: number;
  /** The tick from which it holds a pearl. */
  ripe: number;
}

export interface PearlDiver extends State {
  diver: Point;
  heading: number;
  air: number;
  bag: number[];
  oysters: Oyster[];
  jellies: (Point & { speed: number })[];
  /** The tick until which no jellyfish stings again. */
  numb: number;
  fainted: boolean;
}

/** Each pearl in the bag slows the diver. */
export function swimSpeed(pearls: number): number {
  return 4.6 / (1 + pearls * 0.11);
}

export function airToSurface({ diver, bag }: PearlDiver): number {
  return (diver.y - SURFACE) / swimSpeed(bag.length);
}

function swim(state: PearlDiver, goal: Point): void {
  const { diver } = state;
  const gap = distance(diver, goal);
  if (gap < 2) return;
  const share = Math.min(1, swimSpeed(state.bag.length) / gap);
  state.heading = angleOf(goal.x - diver.x, goal.y - diver.y);
  diver.x = mix(diver.x, goal.x, share);
  diver.y = Math.max(SURFACE, mix(diver.y, goal.y, share));
}

function breathe(state: PearlDiver): void {
  const haul = state.bag.reduce((sum, worth) => sum + worth, 0);
  if (haul > 0) award(state, haul, "haul", state.diver.x, SURFACE - 20);
  state.bag = [];
  state.fainted = false;
  state.air = Math.min(BREATH, state.air + 9);
}

function forage(state: PearlDiver): void {
  const { diver, tick } = state;
  for (const oyster of state.oysters) {
    if (oyster.ripe > tick || distance(diver, oyster) > 24) continue;
    state.bag.push(oyster.worth);
    oyster.ripe = tick + REGROWTH;
    cue(state, "pearl", oyster.x, oyster.y);
  }
  if (tick > state.numb && state.jellies.some((jelly) => distance(jelly, diver) < 25)) {
    state.air -= STING;
    state.numb = tick + seconds(1);
    cue(state, "sting", diver.x, diver.y, "Ouch!");
  }
  state.air -= 1;
  if (state.air > 0) return;
  state.fainted = true;
  state.bag = [];
  state.air = 0;
  cue(state, "faint", diver.x, diver.y, "Out of air!");
}

function drift(state: PearlDiver): void {
  const { jellies, dice } = state;
  if (state.tick % seconds(12) === 0) {
    const speed = dice.between(0.6, 1.2) + jellies.length * 0.1;
    jellies.push({ x: -30, y: [335, 245, 425][jellies.length % 3], speed });
  }
  for (const jelly of jellies) {
    jelly.x += jelly.speed;
    if ((jelly.x - 180) * Math.sign(jelly.speed) > 170) jelly.speed *= -1;
  }
}

export default {
  init: (start) => ({
    ...start,
    diver: { x: 180, y: SURFACE },
    heading: -Math.PI / 2,
    air: BREATH,
    bag: [],
    oysters: BEDS.flatMap((bed) =>
      [30, 230].map((left) => ({ ...bed, x: left + start.dice.whole(0, 100), ripe: 0 })),
    ),
    jellies: [],
    numb: 0,
    fainted: false,
  }),

  step(state, input) {
    const { diver } = state;
    drift(state);
    if (input.held("touch") && !state.fainted) swim(state, { x: input.x, y: input.y - LIFT });
    else swim(state, { x: diver.x, y: diver.y - 3 });
    if (diver.y <= SURFACE + 4) breathe(state);
    else if (!state.fainted) forage(state);
  },
} satisfies Rules<PearlDiver>;
