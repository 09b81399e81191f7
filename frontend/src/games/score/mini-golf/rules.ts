import { distance, inside, length, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";
import { type Disc, glide, isMoving, resting } from "../../physics/discs";
import { pull, type Slingshot } from "../../physics/slingshot";
import { GREEN, HOLES, type Hole, TEE } from "./holes";

/** How far the hardest putt rolls. */
export const LONGEST_PUTT = 520;
export const CUP_RADIUS = 13;
const DRAG = 0.02;
const STEPS = 3;
const MOST_STROKES = 6;
/** A ball any faster skips over the cup. */
const DROPS_BELOW = 2.6;

export interface MiniGolf extends State, Slingshot {
  hole: number;
  cup: Point;
  ball: Disc;
  lie: Point;
  strokes: number;
  /** Ticks until the next tee. */
  walking: number;
}

export function parOf(hole: Hole): number {
  return hole.route.length + 2;
}

function isBlocked(hole: Hole, point: Point): boolean {
  return !inside(point, GREEN) || hole.hedges.some((hedge) => inside(point, hedge));
}

function roll(state: MiniGolf, hole: Hole): void {
  const { ball, cup } = state;
  const hitsSide = isBlocked(hole, { x: ball.x + ball.vx, y: ball.y });
  if (hitsSide) ball.vx *= -0.85;
  const hitsEnd = isBlocked(hole, { x: ball.x + ball.vx, y: ball.y + ball.vy });
  if (hitsEnd) ball.vy *= -0.85;
  if (hitsSide || hitsEnd) cue(state, "bump", ball.x, ball.y);
  glide(ball, hole.sand.some((trap) => inside(ball, trap)) ? DRAG * 4 : DRAG);
  if (hole.ponds.some((pond) => inside(ball, pond))) {
    cue(state, "splash", ball.x, ball.y, "Splash");
    state.ball = resting(state.lie.x, state.lie.y);
  } else if (distance(ball, cup) < CUP_RADIUS && length(ball.vx, ball.vy) < DROPS_BELOW) {
    award(state, Math.max(10, 30 + 10 * (parOf(hole) - state.strokes)), "holed", cup.x, cup.y);
    state.ball = resting(cup.x, cup.y);
    state.walking = seconds(0.9);
  }
}

function nextHole(state: MiniGolf): void {
  state.over = state.hole === HOLES.length - 1;
  if (state.over) return;
  state.hole += 1;
  state.strokes = 0;
  state.ball = resting(TEE.x, TEE.y);
  const { x, y } = HOLES[state.hole].cup;
  state.cup = { x: x + state.dice.whole(-14, 14), y: y + state.dice.whole(-10, 10) };
}

export default {
  init: (start) => ({
    ...start,
    anchor: null,
    aim: null,
    hole: 0,
    cup: HOLES[0].cup,
    ball: resting(TEE.x, TEE.y),
    lie: TEE,
    strokes: 0,
    walking: 0,
  }),

  step(state, input) {
    const { ball } = state;
    if (state.walking > 0) {
      state.walking -= 1;
      if (state.walking === 0) nextHole(state);
    } else if (isMoving(ball)) {
      for (let step = 0; step < STEPS && isMoving(state.ball); step += 1)
        roll(state, HOLES[state.hole]);
    } else if (state.strokes === MOST_STROKES) {
      cue(state, "bump", ball.x, ball.y, "Out of strokes");
      state.walking = seconds(0.9);
    } else {
      const shot = pull(state, input);
      if (!shot) return;
      state.lie = { x: ball.x, y: ball.y };
      state.strokes += 1;
      ball.vx = shot.x * LONGEST_PUTT * DRAG;
      ball.vy = shot.y * LONGEST_PUTT * DRAG;
      cue(state, "putt", ball.x, ball.y);
    }
  },
} satisfies Rules<MiniGolf>;
