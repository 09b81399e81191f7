import type { Dice } from "../../engine/dice";
import { clamp, distance, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const SURFACE = 160;
export const LINES = 3;
export const WARNING = seconds(0.55);
/** From the shallows down: the deeper fish pay more and pull harder. */
export const SPECIES = [
  { depth: 235, points: 5, pull: 0.014 },
  { depth: 305, points: 12, pull: 0.024 },
  { depth: 380, points: 22, pull: 0.036 },
  { depth: 455, points: 40, pull: 0.05 },
];
const REACH = 46;
const DEEPEST = 500;
const REEL_STRAIN = 0.011;
const SLACK_RELIEF = 0.016;

export interface Fish extends Point {
  kind: number;
  speed: number;
}

export interface Angler extends State {
  shoal: Fish[];
  hooked: Fish | null;
  /** The line snaps at 1. */
  tension: number;
  /** Counts down to the fish's next fight, and below zero while that lasts. */
  calm: number;
  lines: number;
  reeled: number;
}

function hatch(dice: Dice, kind: number): Fish {
  const speed = dice.between(0.7, 1.3) * dice.pick([-1, 1]);
  // The big fish are slow to come back, so the small ones are worth catching too.
  const away = 210 + kind * kind * 50;
  return { kind, speed, x: 180 - Math.sign(speed) * away, y: SPECIES[kind].depth };
}

function cast(state: Angler, spot: Point): void {
  const prey = state.shoal.find((swimmer) => distance(swimmer, spot) < REACH);
  if (!prey) return;
  state.hooked = prey;
  state.shoal[prey.kind] = hatch(state.dice, prey.kind);
  state.tension = 0;
  state.calm = seconds(1.8);
  cue(state, "bite", prey.x, prey.y);
}

function fight(state: Angler, prey: Fish, reeling: boolean): void {
  const fighting = state.calm <= 0;
  const pull = SPECIES[prey.kind].pull * (1 + state.tick / seconds(120));
  if (reeling) {
    state.tension += fighting ? pull : REEL_STRAIN;
    // A tight line reels faster, which tempts the player towards the red.
    if (!fighting) prey.y -= 0.6 + 3.6 * state.tension;
    state.reeled += 1;
    if (state.reeled % 6 === 0) cue(state, "click", prey.x, prey.y);
  } else {
    state.tension = Math.max(0, state.tension - SLACK_RELIEF);
    prey.y = Math.min(DEEPEST, prey.y + (fighting ? 0.9 : 0.7));
  }
  prey.x = clamp(prey.x + (fighting ? prey.speed * 2 : (200 - prey.x) / 70), 30, 330);
  state.calm -= 1;
  if (state.calm === WARNING) cue(state, "stir", prey.x, prey.y);
  if (state.calm < -seconds(0.9)) state.calm = state.dice.whole(seconds(1.1), seconds(2.6));
}

function settle(state: Angler, prey: Fish): void {
  if (state.tension >= 1) {
    state.hooked = null;
    state.lines -= 1;
    state.over = state.lines === 0;
    cue(state, "snap", prey.x, prey.y, "Snap!");
  } else if (prey.y <= SURFACE + 10) {
    state.hooked = null;
    award(state, SPECIES[prey.kind].points, "landed", prey.x, SURFACE);
  }
}

export default {
  init: (start) => ({
    ...start,
    shoal: SPECIES.map((_, kind) => ({ ...hatch(start.dice, kind), x: start.dice.whole(80, 280) })),
    hooked: null,
    tension: 0,
    calm: 0,
    lines: LINES,
    reeled: 0,
  }),

  step(state, input) {
    for (const swimmer of state.shoal) {
      swimmer.x += swimmer.speed;
      if ((swimmer.x - 180) * Math.sign(swimmer.speed) > 150) swimmer.speed *= -1;
    }
    const prey = state.hooked;
    if (prey) {
      fight(state, prey, input.held("touch"));
      settle(state, prey);
    } else if (input.pressed("touch")) cast(state, input);
  },
} satisfies Rules<Angler>;
