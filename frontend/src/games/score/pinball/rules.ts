import {
  award,
  cue,
  HEIGHT,
  type Input,
  type Rules,
  type State,
  seconds,
} from "../../engine/rules";
import {
  alongFlipper,
  type Ball,
  kicked,
  LANTERNS,
  lanternAt,
  MIDDLE,
  roll,
  sideOf,
} from "./table";

/** A flipper is spent for this long after any press, so that flailing loses the ball. */
export const RECOVERY = 19;
export const SWING = 4;
const LANTERN_POINTS = 15;
const FIRST_PACE = 2;
const JACKPOT = 50;
const SERVE_WAIT = seconds(0.7);

export interface Pinball extends State {
  ball: Ball;
  /** Ticks since each flipper was fired. */
  flippers: number[];
  lit: boolean[];
  balls: number;
  /** A ball that never came within a flipper's reach is given back. */
  hadChance: boolean;
  wait: number;
}

function served({ dice }: State): Ball {
  return {
    x: MIDDLE,
    y: 290,
    across: dice.pick([-1, 1]) * dice.between(2.6, 3.4),
    down: 0,
    pace: FIRST_PACE,
  };
}

function flip(state: Pinball, input: Input): void {
  for (const [side, button] of (["left", "right"] as const).entries()) {
    state.flippers[side] += 1;
    if (!input.pressed(button)) continue;
    const isReady = state.flippers[side] >= RECOVERY;
    state.flippers[side] = isReady ? 0 : SWING;
    cue(state, isReady ? "flip" : "jam", 130 + side * 100, 460, isReady ? undefined : "Too soon");
  }
  const along = alongFlipper(state.ball);
  if (along === null) return;
  if (along < 0.7) state.hadChance = true;
  if (state.flippers[sideOf(state.ball)] >= SWING) return;
  state.ball = kicked(state.ball, along);
  state.hadChance = false;
}

function light(state: Pinball): void {
  const found = lanternAt(state.ball);
  if (found < 0 || state.lit[found]) return;
  state.lit[found] = true;
  award(state, LANTERN_POINTS, "light", state.ball.x, state.ball.y);
  if (state.lit.includes(false)) return;
  state.lit = LANTERNS.map((_, lantern) => lantern === found);
  award(state, JACKPOT, "jackpot", MIDDLE, 270);
}

function drain(state: Pinball): void {
  if (state.hadChance) state.balls -= 1;
  cue(state, "drain", MIDDLE, 490, state.hadChance ? "Ball lost" : "Saved");
  state.over = state.balls === 0;
  state.hadChance = false;
  state.ball = served(state);
  state.wait = SERVE_WAIT;
}

export default {
  init: (start) => ({
    ...start,
    ball: served(start),
    flippers: [RECOVERY, RECOVERY],
    lit: LANTERNS.map(() => false),
    balls: 3,
    hadChance: false,
    wait: SERVE_WAIT,
  }),

  step(state, input) {
    flip(state, input);
    if (state.wait > 0) {
      state.wait -= 1;
      return;
    }
    state.ball.pace = FIRST_PACE + state.tick / seconds(45);
    const gong = roll(state.ball);
    if (gong) award(state, 1, "gong", gong.x, gong.y);
    light(state);
    if (state.ball.y > HEIGHT) drain(state);
  },
} satisfies Rules<Pinball>;
