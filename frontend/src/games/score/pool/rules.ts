import { distance, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";
import { collide, type Disc, glide, isMoving, resting } from "../../physics/discs";
import { pull, type Slingshot } from "../../physics/slingshot";

export const RADIUS = 12;
/** The limits of a ball's middle. */
export const CLOTH = { left: 56, right: 304, top: 62, bottom: 478 };
export const POCKETS: Point[] = [50, 310].flatMap((x) => [56, 270, 484].map((y) => ({ x, y })));
const POCKET_REACH = 27;
const SHOTS = 12;
const POWER = 5;
const DRAG = 0.006;
// Short steps keep the point of contact, and so the angle, true.
const STEPS = 7;
const HEAD_SPOT = { x: 180, y: 400 };

export interface Ball extends Disc {
  /** The white is 0. */
  number: number;
}

export interface Pool extends State, Slingshot {
  /** The white comes first. */
  balls: Ball[];
  shots: number;
  /** Balls potted since the last shot that potted none. */
  streak: number;
  potted: boolean;
}

function cushion(ball: Ball): void {
  if ((ball.x < CLOTH.left && ball.vx < 0) || (ball.x > CLOTH.right && ball.vx > 0))
    ball.vx *= -0.75;
  if ((ball.y < CLOTH.top && ball.vy < 0) || (ball.y > CLOTH.bottom && ball.vy > 0))
    ball.vy *= -0.75;
}

function pot(state: Pool, ball: Ball): void {
  if (ball.number === 0) {
    award(state, -5, "foul", ball.x, ball.y);
    Object.assign(ball, resting(HEAD_SPOT.x, HEAD_SPOT.y));
    return;
  }
  award(state, 10 + 3 * state.streak, "pot", ball.x, ball.y);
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
  const nearest = POCKETS[(ball.x < 180 ? 0 : 3) + Math.round((ball.y - 56) / 214)];
  if (distance(ball, nearest) < POCKET_REACH) pot(state, ball);
  else cushion(ball);
}

function settle(state: Pool): void {
  if (!state.potted) state.streak = 0;
  const isClear = state.balls.length === 1;
  if (isClear) award(state, 20 + 5 * state.shots, "clear", 180, 270);
  state.over = isClear || state.shots === 0;
}

function rollAll(state: Pool): void {
  // Each step moves only what was rolling or has been struck, so a replay stays cheap.
  for (let step = 0; step < STEPS; step += 1) {
    for (const ball of state.balls) if (ball.vx !== 0 || ball.vy !== 0) roll(state, ball);
  }
  for (const ball of state.balls) {
    if (Math.abs(ball.vx) + Math.abs(ball.vy) < 0.15) ball.vx = ball.vy = 0;
  }
  if (!state.balls.some(isMoving)) settle(state);
}

export default {
  init(start) {
    // The first balls lie near a pocket, the later ones out in the open.
    const colours = start.dice.shuffled(POCKETS).map((pocket, index) => {
      const out = 0.24 + index * 0.07;
      const x = pocket.x + (180 - pocket.x) * (out + 0.1);
      const y = pocket.y + (270 - pocket.y) * out + start.dice.between(-12, 12);
      return resting(x, y);
    });
    const discs = [resting(HEAD_SPOT.x, HEAD_SPOT.y), ...colours];
    const balls = range(discs.length).map((number) => ({ ...discs[number], number }));
    return { ...start, anchor: null, aim: null, balls, shots: SHOTS, streak: 0, potted: false };
  },

  step(state, input) {
    if (state.balls.some(isMoving)) return rollAll(state);
    const shot = pull(state, input);
    if (!shot) return;
    const [white] = state.balls;
    white.vx = shot.x * POWER;
    white.vy = shot.y * POWER;
    state.shots -= 1;
    state.potted = false;
    cue(state, "strike", white.x, white.y);
  },
} satisfies Rules<Pool>;
