import { award, cue, type Input, type Rules, type State, seconds } from "../../engine/rules";

export const RUNNER_X = 80;
export const LEAP = seconds(0.7);
/** Jumping this far before a hurdle, in pixels, is a perfect take-off. */
export const TAKE_OFF = { near: 45, far: 105 };
export const TOP_SPEED = 10;
const JOG = 2;
const PIXELS_A_POINT = 60;

export interface Hurdle {
  x: number;
  fallen: boolean;
}

export interface Hurdles extends State {
  run: number;
  speed: number;
  foot: "left" | "right" | null;
  /** Ticks left in the air. */
  aloft: number;
  perfect: boolean;
  next: Hurdle;
  last: Hurdle;
  cleared: number;
}

function stride(state: Hurdles, input: Input): void {
  for (const foot of ["left", "right"] as const) {
    if (!input.pressed(foot)) continue;
    const isInTurn = foot !== state.foot;
    state.speed = isInTurn ? Math.min(TOP_SPEED, state.speed + 0.6) : state.speed * 0.85;
    state.foot = foot;
    cue(state, isInTurn ? "stride" : "stumble", RUNNER_X, 420);
  }
  state.speed = Math.max(JOG, state.speed * 0.985);
  if (!input.pressed("action")) return;
  const gap = state.next.x - state.run;
  state.aloft = LEAP;
  state.foot = null;
  state.perfect = gap >= TAKE_OFF.near && gap <= TAKE_OFF.far;
  if (!state.perfect) state.speed *= 0.85;
  cue(state, "jump", RUNNER_X, 420);
}

function meetHurdle(state: Hurdles): void {
  const { next } = state;
  next.fallen = state.aloft < 2 || state.aloft > LEAP - 2;
  if (next.fallen) {
    state.speed = JOG;
    award(state, -5, "crash", RUNNER_X, 340);
  } else {
    state.cleared += 1;
    award(state, state.perfect ? 15 : 6, state.perfect ? "perfect" : "clear", RUNNER_X, 280);
  }
  state.last = next;
  // They come closer together, and less evenly, as the race goes on.
  const spacing = 520 - state.dice.between(0.4, 1) * Math.min(220, state.cleared * 16);
  state.next = { x: next.x + spacing, fallen: false };
}

export default {
  init: (start) => ({
    ...start,
    run: 0,
    speed: JOG,
    foot: null,
    aloft: 0,
    perfect: false,
    next: { x: 600, fallen: false },
    last: { x: -500, fallen: false },
    cleared: 0,
  }),

  step(state, input) {
    if (state.aloft > 0) state.aloft -= 1;
    else stride(state, input);
    const before = Math.floor(state.run / PIXELS_A_POINT);
    state.run += state.speed;
    state.score += Math.floor(state.run / PIXELS_A_POINT) - before;
    if (state.run >= state.next.x) meetHurdle(state);
  },
} satisfies Rules<Hurdles>;
