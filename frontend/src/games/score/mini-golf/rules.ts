import { type Box, distance, inside, length, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";
import { type Disc, glide, isMoving, resting } from "../../physics/discs";
import { pull, type Slingshot } from "../../physics/slingshot";
import { GREEN, gatesAt, type Hole, layCourse, parOf, TEE } from "./holes";

/** How far the hardest putt rolls. */
export const LONGEST_PUTT = 520;
export const CUP_RADIUS = 13;
const DRAG = 0.02;
const STEPS = 3;
const MOST_STROKES = 6;
/** A ball any faster skips over the cup. */
const DROPS_BELOW = 2.6;
const NAMES = ["Eagle!", "Birdie!", "Par", "Bogey"];

export interface MiniGolf extends State, Slingshot {
  course: Hole[];
  hole: number;
  ball: Disc;
  lie: Point;
  strokes: number;
  /** Ticks until the next tee. */
  walking: number;
}

export function putted({ x, y }: Point, shot: Point): Disc {
  return { x, y, vx: shot.x * LONGEST_PUTT * DRAG, vy: shot.y * LONGEST_PUTT * DRAG };
}

function bounce(ball: Disc, walls: Box[]): boolean {
  const isBlocked = (point: Point): boolean =>
    !inside(point, GREEN) || walls.some((wall) => inside(point, wall));
  const hitsSide = isBlocked({ x: ball.x + ball.vx, y: ball.y });
  if (hitsSide) ball.vx *= -0.85;
  const hitsEnd = isBlocked({ x: ball.x + ball.vx, y: ball.y + ball.vy });
  if (hitsEnd) ball.vy *= -0.85;
  return hitsSide || hitsEnd;
}

/** Moves a ball on by one tick, and says what it has met. */
export function roll(ball: Disc, hole: Hole, tick: number): "bump" | "splash" | "cup" | null {
  // A gate that has slid over the ball lets it out again.
  const walls = [...hole.hedges, ...gatesAt(hole, tick).filter((gate) => !inside(ball, gate))];
  let bumped = false;
  for (let step = 0; step < STEPS; step += 1) {
    if (bounce(ball, walls)) bumped = true;
    glide(ball, hole.sand.some((trap) => inside(ball, trap)) ? DRAG * 4 : DRAG);
    if (hole.ponds.some((pond) => inside(ball, pond))) return "splash";
    if (distance(ball, hole.cup) < CUP_RADIUS && length(ball.vx, ball.vy) < DROPS_BELOW)
      return "cup";
  }
  return bumped ? "bump" : null;
}

function holeOut(state: MiniGolf, hole: Hole): void {
  const { x, y } = hole.cup;
  const over = state.strokes - parOf(hole);
  award(state, Math.max(2, 24 + state.hole * 2 - 10 * over), "holed", x, y);
  cue(state, "holed", 180, 290, state.strokes === 1 ? "Hole in one!" : NAMES[over + 2]);
  state.ball = resting(x, y);
  state.walking = seconds(0.9);
}

function follow(state: MiniGolf): void {
  const { ball, lie } = state;
  const hole = state.course[state.hole];
  const met = roll(ball, hole, state.tick);
  if (met === "cup") holeOut(state, hole);
  else if (met) cue(state, met, ball.x, ball.y, met === "splash" ? "Splash" : undefined);
  if (met === "splash") state.ball = resting(lie.x, lie.y);
}

function nextHole(state: MiniGolf): void {
  state.over = state.hole === state.course.length - 1;
  if (state.over) return;
  state.hole += 1;
  state.strokes = 0;
  state.ball = resting(TEE.x, TEE.y);
}

export default {
  init: (start) => ({
    ...start,
    anchor: null,
    aim: null,
    course: layCourse(start.dice),
    hole: 0,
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
    } else if (isMoving(ball)) follow(state);
    else if (state.strokes === MOST_STROKES) {
      cue(state, "bump", ball.x, ball.y, "Out of strokes");
      state.walking = seconds(0.9);
    } else {
      const shot = pull(state, input);
      if (!shot) return;
      state.lie = { x: ball.x, y: ball.y };
      state.strokes += 1;
      state.ball = putted(ball, shot);
      cue(state, "putt", ball.x, ball.y);
    }
  },
} satisfies Rules<MiniGolf>;
