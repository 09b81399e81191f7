import { clamp, distance, mix, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const KICKS = 10;
export const SPOT = { x: 180, y: 440 };
export const GOAL = { left: 40, right: 320, bar: 130, line: 240 };
export const FLIGHT = seconds(0.6);
export const HOOP_RADIUS = 26;
/** The ball goes this many times as far as the finger. */
export const CARRY = 1.5;
const MOST_BEND = 60;
const LONGEST_SWIPE = seconds(6);

export interface Kick extends Point {
  bend: number;
  age: number;
  /** Where the keeper ends up. */
  dive: number;
}

export interface Penalties extends State {
  taken: number;
  swipe: Point[];
  kick: Kick | null;
  hoop: Point;
  /** The defender who joins from the fifth kick. */
  defender: number | null;
}

export function ballAt(kick: Kick, share: number): Point {
  const curl = kick.bend * 4 * share * (1 - share);
  return { x: mix(SPOT.x, kick.x, share) + curl, y: mix(SPOT.y, kick.y, share) };
}

/** The kick that a swipe makes. The keeper trusts the line that the ball sets out on. */
export function kickOf(swipe: Point[], taken: number): Kick | null {
  const [from, to] = [swipe[0], swipe[swipe.length - 1]];
  if (!from || from.y - to.y < 40) return null;
  let bulge = 0;
  for (const point of swipe) {
    const off = point.x - mix(from.x, to.x, clamp((from.y - point.y) / (from.y - to.y), 0, 1));
    if (Math.abs(off) > Math.abs(bulge)) bulge = off;
  }
  const bend = clamp(bulge * CARRY, -MOST_BEND, MOST_BEND);
  const x = SPOT.x + (to.x - from.x) * CARRY;
  const y = Math.min(GOAL.line - 8, SPOT.y + (to.y - from.y) * CARRY);
  const reach = 35 + taken * 12;
  return { x, y, bend, age: 0, dive: clamp(x + bend * 1.6, 180 - reach, 180 + reach) };
}

export function failureOf(state: Penalties, kick: Kick): string | null {
  const { defender } = state;
  if (defender !== null && Math.abs(ballAt(kick, 0.55).x - defender) < 18) return "Blocked";
  if (kick.y < GOAL.bar) return "Over";
  if (kick.x < GOAL.left || kick.x > GOAL.right) return "Wide";
  return Math.abs(kick.x - kick.dive) < 34 + state.taken * 2 ? "Saved" : null;
}

function judge(state: Penalties, kick: Kick): void {
  const failure = failureOf(state, kick);
  if (failure) cue(state, "groan", kick.x, kick.y, failure);
  else if (distance(kick, state.hoop) < HOOP_RADIUS) award(state, 20, "hoop", kick.x, kick.y);
  else award(state, 10, "goal", kick.x, kick.y);
}

function placeBall(state: Penalties): void {
  const { dice } = state;
  state.kick = null;
  state.taken += 1;
  state.over = state.taken === KICKS;
  state.hoop = { x: 180 + dice.pick([-1, 1]) * dice.whole(60, 112), y: dice.whole(158, 212) };
  state.defender = state.taken < 4 ? null : mix(SPOT.x, state.hoop.x, 0.55) + dice.whole(-16, 16);
}

export default {
  init: (start) => {
    return { ...start, taken: 0, swipe: [], kick: null, hoop: { x: 280, y: 170 }, defender: null };
  },

  step(state, input) {
    const { kick, swipe } = state;
    if (kick) {
      kick.age += 1;
      if (kick.age === FLIGHT) judge(state, kick);
      if (kick.age === FLIGHT + seconds(1)) placeBall(state);
    } else if (input.held("touch") && swipe.length < LONGEST_SWIPE) {
      swipe.push({ x: input.x, y: input.y });
    } else if (swipe.length > 0) {
      state.kick = kickOf(swipe, state.taken);
      state.swipe = [];
      if (state.kick) cue(state, "kick", SPOT.x, SPOT.y);
    }
  },
} satisfies Rules<Penalties>;
