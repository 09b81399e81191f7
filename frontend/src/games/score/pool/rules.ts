import { distance, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";
import { collide, glide, isMoving, resting } from "../../physics/discs";
import { pull, type Slingshot } from "../../physics/slingshot";
import {
  type Ball,
  BLACK,
  BLACK_SPOT,
  CLOTH,
  HEAD_SPOT,
  isFree,
  POCKETS,
  RADIUS,
  type Rack,
  rackUp,
  WHITE,
} from "./table";

const POCKET_REACH = 27;
const MISSES = 6;
const MOST_STREAK = 5;
const POWER = 5;
const DRAG = 0.007;
// Short steps keep the point of contact, and so the angle, true.
const STEPS = 7;

export interface Pool extends State, Slingshot, Rack {
  rack: number;
  /** Shots that may still pot nothing. Clearing a rack gives one back. */
  misses: number;
  /** Balls potted since the last shot that potted none. */
  streak: number;
  potted: boolean;
  /** Ticks until the next rack. */
  racking: number;
}

/** The black waits until it is the last. */
export function targets({ balls }: Rack): Ball[] {
  return balls.slice(1).filter(({ number }) => number !== BLACK || balls.length === 2);
}

function cushion(ball: Ball): void {
  if ((ball.x < CLOTH.left && ball.vx < 0) || (ball.x > CLOTH.right && ball.vx > 0))
    ball.vx *= -0.75;
  if ((ball.y < CLOTH.top && ball.vy < 0) || (ball.y > CLOTH.bottom && ball.vy > 0))
    ball.vy *= -0.75;
}

function respot(state: Pool, ball: Ball, { x, y }: Point): void {
  const ys = [0, -40, 40, -80, -120].map((shift) => y + shift);
  Object.assign(ball, resting(x, ys.find((each) => isFree({ x, y: each }, state.balls)) ?? y));
}

function pot(state: Pool, ball: Ball, pocket: number): void {
  if (!targets(state).includes(ball)) {
    award(state, -5, "foul", ball.x, ball.y);
    respot(state, ball, ball.number === WHITE ? HEAD_SPOT : BLACK_SPOT);
    return;
  }
  const points = 6 + 2 * Math.min(state.streak, MOST_STREAK);
  award(state, pocket === state.open[0] ? points * 2 : points, "pot", ball.x, ball.y);
  state.streak += 1;
  state.potted = true;
  state.balls = state.balls.filter((other) => other !== ball);
}

function roll(state: Pool, ball: Ball): void {
  glide(ball, DRAG);
  for (const other of state.balls) {
    if (collide(ball, other, 2 * RADIUS)) cue(state, "click", ball.x, ball.y);
  }
  if (Math.abs(ball.x - 180) < 100) {
    if (Math.abs(ball.y - 270) > 200) cushion(ball);
    return;
  }
  const pocket = (ball.x < 180 ? 0 : 3) + Math.round((ball.y - 56) / 214);
  if (distance(ball, POCKETS[pocket]) < POCKET_REACH && state.open.includes(pocket))
    pot(state, ball, pocket);
  else cushion(ball);
}

function settle(state: Pool): void {
  if (!state.potted) {
    state.streak = 0;
    state.misses -= 1;
    state.over = state.misses === 0;
  } else if (state.balls.length === 1) {
    award(state, 20 + 10 * state.rack, "clear", 180, 270);
    state.misses += 1;
    state.racking = seconds(0.8);
  }
}

function rollAll(state: Pool): void {
  // Each step moves only what was rolling or has been struck, so a replay stays cheap.
  for (let step = 0; step < STEPS; step += 1) {
    for (const ball of state.balls) if (ball.vx !== 0 || ball.vy !== 0) roll(state, ball);
  }
  for (const ball of state.balls) {
    if (Math.abs(ball.vx) + Math.abs(ball.vy) < 0.2) ball.vx = ball.vy = 0;
  }
  if (!state.balls.some(isMoving)) settle(state);
}

function strike(state: Pool, shot: Point): void {
  const [white] = state.balls;
  white.vx = shot.x * POWER;
  white.vy = shot.y * POWER;
  state.potted = false;
  cue(state, "strike", white.x, white.y);
}

export default {
  init: (start) => ({
    ...start,
    ...rackUp(start.dice, 0),
    anchor: null,
    aim: null,
    rack: 0,
    misses: MISSES,
    streak: 0,
    potted: false,
    racking: 0,
  }),

  step(state, input) {
    if (state.racking > 0) {
      state.racking -= 1;
      if (state.racking > 0) return;
      state.rack += 1;
      Object.assign(state, rackUp(state.dice, state.rack));
    } else if (state.balls.some(isMoving)) rollAll(state);
    else {
      const shot = pull(state, input);
      if (shot) strike(state, shot);
    }
  },
} satisfies Rules<Pool>;
