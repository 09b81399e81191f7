import { distance, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const PULLS = 14;
export const SHELLS = 2;
export const SHOT_FLIGHT = 11;
export const SPREAD = 27;
export const HORIZON = 410;
const GRAVITY = 0.085;
const PAUSE = seconds(0.9);
const DOUBLES_FROM = 6;

export interface Clay extends Point {
  dx: number;
  dy: number;
  /** Negative while it waits in the trap. */
  age: number;
}

export interface ClayPigeon extends State {
  pull: number;
  clays: Clay[];
  shots: (Point & { age: number })[];
  shells: number;
  /** Hits since a clay last got away. */
  streak: number;
  pause: number;
  aim: Point;
}

/** Where a clay will be after some more ticks. Its own `x` and `y` are where it was thrown from. */
export function clayAt({ x, y, dx, dy, age }: Clay, later = 0): Point {
  const ticks = Math.max(0, age + later);
  return { x: x + dx * ticks, y: y + dy * ticks + (GRAVITY * ticks * ticks) / 2 };
}

function pull(state: ClayPigeon): void {
  const { dice } = state;
  const way = dice.pick([-1, 1]);
  const ways = state.pull >= DOUBLES_FROM ? [way, -way] : [way];
  state.clays = ways.map((side, order) => ({
    x: 180 - side * 158,
    y: HORIZON - 12,
    dx: side * dice.between(0.85, 1.15) * (2.2 + state.pull * 0.16),
    dy: -dice.between(5.4, 7.2),
    age: -1 - order * dice.whole(14, 24),
  }));
  state.pull += 1;
  state.shells = SHELLS;
  state.pause = PAUSE;
}

function arrive(state: ClayPigeon, shot: Point): void {
  for (const clay of state.clays) {
    const spot = clayAt(clay);
    const off = distance(spot, shot);
    if (clay.age < 4 || off > SPREAD) continue;
    const isDusted = off < SPREAD / 2;
    state.clays = state.clays.filter((other) => other !== clay);
    award(
      state,
      (isDusted ? 5 : 3) + Math.min(state.streak, 2),
      isDusted ? "dust" : "chip",
      spot.x,
      spot.y,
    );
    state.streak += 1;
  }
}

function isLost(clay: Clay): boolean {
  const { x, y } = clayAt(clay);
  return y > HORIZON || Math.abs(x - 180) > 200;
}

function fire(state: ClayPigeon, { x, y }: Point): void {
  if (state.shells === 0) {
    cue(state, "empty", 180, 470);
    return;
  }
  state.shells -= 1;
  state.aim = { x, y };
  state.shots.push({ x, y, age: 0 });
  cue(state, "bang", 180, 470);
}

export default {
  init: (start) => ({
    ...start,
    pull: 0,
    clays: [],
    shots: [],
    shells: SHELLS,
    streak: 0,
    pause: PAUSE,
    aim: { x: 180, y: 200 },
  }),

  step(state, input) {
    for (const clay of state.clays) {
      clay.age += 1;
      if (clay.age === 0) cue(state, "trap", clay.x, clay.y);
    }
    for (const shot of state.shots) {
      shot.age += 1;
      if (shot.age === SHOT_FLIGHT) arrive(state, shot);
    }
    state.shots = state.shots.filter(({ age }) => age < SHOT_FLIGHT + 10);
    if (state.clays.some(isLost)) {
      state.streak = 0;
      state.clays = state.clays.filter((clay) => !isLost(clay));
    }
    if (state.clays.length > 0) {
      if (input.pressed("touch")) fire(state, input);
    } else if (state.pause > 0) state.pause -= 1;
    else if (state.pull === PULLS) state.over = true;
    else pull(state);
  },
} satisfies Rules<ClayPigeon>;
