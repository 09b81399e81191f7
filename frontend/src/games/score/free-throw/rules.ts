import type { Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";
import { collide, type Disc, resting } from "../../physics/discs";
import { pull, type Slingshot } from "../../physics/slingshot";

export const BALLS = 12;
export const RADIUS = 12;
export const FLOOR = 470;
export const BOARD_X = 326;
export const RIM_X = 266;
export const POWER = 11;
/** Speeds are in pixels a step. */
export const GRAVITY = 0.14;
const STEPS = 2;
const MOST_STREAK = 3;

export interface FreeThrow extends State, Slingshot {
  thrown: number;
  hands: Point;
  rimY: number;
  ball: Disc | null;
  age: number;
  rattled: boolean;
  sunk: boolean;
  streak: number;
}

function rebound(state: FreeThrow, ball: Disc): void {
  const onBoard = Math.abs(ball.y - state.rimY + 40) < 56 && Math.abs(ball.x - BOARD_X) < RADIUS;
  const banked = onBoard && ball.vx > 0;
  if (banked) ball.vx *= -0.5;
  if (!banked && !collide(ball, resting(RIM_X, state.rimY), RADIUS + 1, 0.3)) return;
  state.rattled = true;
  cue(state, "clang", ball.x, ball.y);
}

function fly(state: FreeThrow, ball: Disc): void {
  const wasAbove = ball.y < state.rimY;
  ball.vy += GRAVITY;
  ball.x += ball.vx;
  ball.y += ball.vy;
  rebound(state, ball);
  if (wasAbove && ball.y >= state.rimY && ball.x > RIM_X && ball.x < BOARD_X && !state.sunk) {
    state.sunk = true;
    const points = (state.rattled ? 10 : 13) + Math.min(state.streak, MOST_STREAK);
    award(state, points, state.rattled ? "basket" : "swish", ball.x, ball.y);
    ball.vx *= 0.1;
    ball.vy *= 0.4;
  }
  if (ball.y > FLOOR - RADIUS && ball.vy > 0) ball.vy *= -0.6;
}

function nextBall(state: FreeThrow): void {
  state.streak = state.sunk ? state.streak + 1 : 0;
  state.thrown += 1;
  state.over = state.thrown === BALLS;
  state.ball = null;
  state.sunk = state.rattled = false;
  state.hands = { x: 160 - state.thrown * 8 + state.dice.whole(-20, 20), y: 372 };
  state.rimY = 250 - state.dice.whole(0, state.thrown * 5);
}

export default {
  init: (start) => ({
    ...start,
    anchor: null,
    aim: null,
    thrown: 0,
    hands: { x: 160, y: 372 },
    rimY: 250,
    ball: null,
    age: 0,
    rattled: false,
    sunk: false,
    streak: 0,
  }),

  step(state, input) {
    if (state.ball) {
      for (let step = 0; step < STEPS; step += 1) fly(state, state.ball);
      state.age += 1;
      if (state.age === seconds(2.5)) nextBall(state);
      return;
    }
    const shot = pull(state, input);
    if (!shot) return;
    state.ball = { ...state.hands, vx: shot.x * POWER, vy: shot.y * POWER };
    state.age = 0;
    cue(state, "throw", state.hands.x, state.hands.y);
  },
} satisfies Rules<FreeThrow>;
