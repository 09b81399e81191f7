import { clamp, distance, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds, WIDTH } from "../../engine/rules";
import { type Disc, resting } from "../../physics/discs";

export const RADIUS = 24;
/** Only a ball below this line is within a foot's reach. */
export const KICK_LINE = 300;
export const SAND = 490;
/** Sideways speed for each pixel that a tap is off centre. */
export const STEER = 0.13;
const TAP_REACH = 66;
export const RISE = 290;
const SECOND_BALL_AT = seconds(25);
const LIVES = 4;

export interface Ball extends Disc {
  /** Ticks for which it hangs before it is dropped in. */
  wait: number;
}

export interface KeepyUppy extends State {
  balls: Ball[];
  star: Point;
  lives: number;
  kickedAt: number;
  /** Swinging at thin air costs a moment. */
  readyAt: number;
  footX: number;
}

export function gravityAt(tick: number): number {
  return 0.3 + Math.min(tick, SECOND_BALL_AT) / 6000;
}

function fresh(): Ball {
  return { ...resting(180, 110), wait: seconds(1) };
}

function kick(state: KeepyUppy, tap: Point): void {
  const ball = state.balls.find((one) => {
    return one.y > KICK_LINE && one.vy > 0 && distance(one, tap) < TAP_REACH;
  });
  state.kickedAt = state.tick;
  state.footX = tap.x;
  if (!ball) {
    state.readyAt = state.tick + seconds(0.25);
    return;
  }
  ball.vx = clamp((ball.x - tap.x) * STEER, -6, 6) + state.dice.between(-0.5, 0.5);
  ball.vy = -Math.sqrt(2 * gravityAt(state.tick) * RISE);
  award(state, 2, "kick", ball.x, ball.y);
}

function fall(state: KeepyUppy, ball: Ball): void {
  ball.vy += gravityAt(state.tick);
  ball.x += ball.vx;
  ball.y += ball.vy;
  if (ball.x < RADIUS) ball.vx = Math.abs(ball.vx);
  if (ball.x > WIDTH - RADIUS) ball.vx = -Math.abs(ball.vx);
  if (distance(ball, state.star) < RADIUS + 20) {
    award(state, 5, "star", state.star.x, state.star.y);
    const x = 50 + ((state.star.x + state.dice.whole(30, 130)) % 260);
    state.star = { x, y: state.dice.whole(130, 230) };
  }
  if (ball.y < SAND) return;
  cue(state, "drop", ball.x, SAND, "Dropped");
  state.lives -= 1;
  state.over = state.lives <= 0;
  Object.assign(ball, fresh());
}

export default {
  init: (start) => ({
    ...start,
    balls: [fresh()],
    star: { x: 260, y: 170 },
    lives: LIVES,
    kickedAt: -99,
    readyAt: 0,
    footX: 180,
  }),

  step(state, input) {
    if (state.tick === SECOND_BALL_AT) {
      state.balls.push(fresh());
      cue(state, "star", 180, 110, "Two balls!");
    }
    if (input.pressed("touch") && state.tick >= state.readyAt) kick(state, input);
    for (const ball of state.balls) {
      if (ball.wait > 0) ball.wait -= 1;
      else fall(state, ball);
    }
  },
} satisfies Rules<KeepyUppy>;
