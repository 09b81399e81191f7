import { clamp, range, sin } from "../../engine/exact";
import { award, cue, type Input, type Rules, type State, seconds } from "../../engine/rules";
import { collide, type Disc, glide, isMoving, resting } from "../../physics/discs";

export const FRAMES = 6;
/** The lane's x is from its middle, and its y from the foul line. */
export const HALF_LANE = 62;
export const HEAD_PIN = 500;
export const HOOK = 0.012;
/** Stage pixels to one of the lane's, at the foul line. */
export const NEAR_SCALE = 2.2;
const SPEED = 4;
const STEPS = 2;
const ROLL = seconds(3.2);

export interface Pin extends Disc {
  down: boolean;
}

export interface Bowling extends State {
  frame: number;
  isSecondBall: boolean;
  pins: Pin[];
  ball: Disc;
  /** Ticks since the ball was let go. */
  rolled: number;
  /** Frames cleared in a row. */
  streak: number;
  /** The lane's sideways pull, which grows with each frame. */
  drift: number;
}

function rack(): Pin[] {
  return range(4).flatMap((row) =>
    range(row + 1).map((pin) => ({
      ...resting(pin * 30 - row * 15, HEAD_PIN + row * 24),
      down: false,
    })),
  );
}

/** The swing of the bowler's arm: the sideways speed of a ball let go now. */
export function swingAt({ tick, frame }: Bowling): number {
  return sin(tick / 10) * (0.12 + frame * 0.05);
}

function scatter(state: Bowling): void {
  for (const pin of state.pins) {
    if (collide(state.ball, pin, 20, 5) && !pin.down) cue(state, "clatter", 180 + pin.x, 170);
    if (!isMoving(pin) || pin.y > HEAD_PIN + 100 || Math.abs(pin.x) > HALF_LANE + 10) continue;
    pin.down = true;
    glide(pin, 0.05);
    for (const other of state.pins) collide(pin, other, 14);
  }
}

function roll(state: Bowling, input: Input): void {
  const { ball } = state;
  const spin = input.held("touch") ? clamp((input.x - 180) / 80, -1, 1) : 0;
  const inGutter = Math.abs(ball.x) > HALF_LANE && ball.y < HEAD_PIN;
  if (inGutter) Object.assign(ball, { x: Math.sign(ball.x) * (HALF_LANE + 8), vx: 0 });
  else if (ball.y < HEAD_PIN - 20) ball.vx += spin * HOOK + state.drift;
  glide(ball, 0);
  if (ball.y > HEAD_PIN - 30) scatter(state);
}

function count(state: Bowling): void {
  const standing = state.pins.filter((pin) => !pin.down);
  const felled = state.pins.length - standing.length;
  if (felled > 0) award(state, felled, "count", 180, 230);
  if (standing.length === 0) {
    const bonus = (state.isSecondBall ? 5 : 15) + 5 * state.streak;
    state.score += bonus;
    state.streak += 1;
    cue(state, "cleared", 180, 290, `${state.isSecondBall ? "Spare" : "Strike!"} +${bonus}`);
  } else if (state.isSecondBall) state.streak = 0;
  state.isSecondBall = !state.isSecondBall && standing.length > 0;
  state.pins = state.isSecondBall ? standing : rack();
  state.ball = resting(0, 0);
  state.rolled = 0;
  if (state.isSecondBall) return;
  state.frame += 1;
  state.over = state.frame === FRAMES;
  state.drift = state.dice.pick([-1, 1]) * (0.002 + state.frame * 0.001);
}

export default {
  init: (start) => {
    const ball = resting(0, 0);
    return {
      ...start,
      frame: 0,
      isSecondBall: false,
      pins: rack(),
      ball,
      rolled: 0,
      streak: 0,
      drift: 0,
    };
  },

  step(state, input) {
    const { ball } = state;
    if (state.rolled > 0) {
      for (let step = 0; step < STEPS; step += 1) roll(state, input);
      state.rolled += 1;
      if (state.rolled === ROLL) count(state);
    } else if (input.held("touch")) {
      ball.x = clamp((input.x - 180) / NEAR_SCALE, 10 - HALF_LANE, HALF_LANE - 10);
      ball.vy = SPEED;
    } else if (ball.vy > 0) {
      ball.vx = swingAt(state);
      state.rolled = 1;
      cue(state, "roll", 180, 460);
    }
  },
} satisfies Rules<Bowling>;
