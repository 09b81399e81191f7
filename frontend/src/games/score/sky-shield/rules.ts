import { clamp, distance, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const TOWER: Point = { x: 180, y: 452 };
export const GROUND = 492;
export const FLARES = 4;
export const FLARE_SPEED = 14;
export const BURST = seconds(1);
const RECHARGE = seconds(1.05);
const BURST_RADIUS = 40;
const HOMES = [32, 84, 134, 226, 276, 328];

export interface Meteor extends Point {
  dx: number;
  dy: number;
}

export interface Flare extends Point {
  /** Negative while the flare is on its way. */
  age: number;
  /** How many meteors led to this burst. */
  chain: number;
}

export interface SkyShield extends State {
  meteors: Meteor[];
  flares: Flare[];
  homes: { x: number; standing: boolean }[];
  charge: number;
  nextShower: number;
}

export function radiusOf({ age }: Flare): number {
  return BURST_RADIUS * clamp(Math.min(age / 6, (BURST - age) / 8), 0, 1);
}

function shower(state: SkyShield): void {
  const { dice, tick } = state;
  const middle = dice.whole(50, 310);
  for (const place of range(dice.whole(1, 1 + Math.floor(tick / seconds(18))))) {
    const [x, y] = [middle + dice.whole(-45, 45), -10 - place * 24];
    const dy = dice.between(1, 1.2) * (1.3 + tick / seconds(50));
    state.meteors.push({ x, y, dy, dx: ((dice.pick(HOMES) - x) * dy) / (GROUND - y) });
  }
  state.nextShower = tick + seconds(1.7 - tick / seconds(140));
}

function strike(state: SkyShield, meteor: Meteor): void {
  const home = state.homes.find(({ x }) => Math.abs(x - meteor.x) < 20);
  cue(state, home?.standing ? "ruin" : "thud", meteor.x, GROUND);
  if (home) home.standing = false;
  state.over = state.homes.filter(({ standing }) => standing).length === 0;
}

/** Says whether the meteor is still falling. */
function fall(state: SkyShield, meteor: Meteor): boolean {
  meteor.x += meteor.dx;
  meteor.y += meteor.dy;
  for (const flare of state.flares) {
    if (flare.age < 0 || Math.abs(flare.y - meteor.y) > BURST_RADIUS) continue;
    if (distance(flare, meteor) >= radiusOf(flare)) continue;
    state.flares.push({ x: meteor.x, y: meteor.y, age: 0, chain: flare.chain + 1 });
    award(state, flare.chain + 1, flare.chain > 0 ? "chain" : "burst", meteor.x, meteor.y);
    return false;
  }
  if (meteor.y >= GROUND) strike(state, meteor);
  return meteor.y < GROUND;
}

function fire(state: SkyShield, { x, y }: Point): void {
  if (state.charge < 1) {
    cue(state, "empty", TOWER.x, TOWER.y - 30, "Charging");
    return;
  }
  state.charge -= 1;
  state.flares.push({ x, y, age: -Math.ceil(distance(TOWER, { x, y }) / FLARE_SPEED), chain: 0 });
  cue(state, "launch", TOWER.x, TOWER.y);
}

export default {
  init: (start) => ({
    ...start,
    meteors: [],
    flares: [],
    homes: HOMES.map((x) => ({ x, standing: true })),
    charge: FLARES,
    nextShower: 0,
  }),

  step(state, input) {
    state.charge = Math.min(FLARES, state.charge + 1 / RECHARGE);
    if (state.tick >= state.nextShower) shower(state);
    if (input.pressed("touch")) fire(state, input);
    for (const flare of state.flares) flare.age += 1;
    state.flares = state.flares.filter(({ age }) => age < BURST);
    state.meteors = state.meteors.filter((meteor) => fall(state, meteor));
  },
} satisfies Rules<SkyShield>;
