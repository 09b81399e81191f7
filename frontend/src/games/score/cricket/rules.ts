import { angleOf, cos, type Point, range, sin } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const BALLS = 18;
export const BAT = { x: 180, y: 420 };
export const FIELD_DEPTH = 165;
/** Where fielders may stand, as angles from straight down the ground. */
export const POSTS = range(7).map((post) => (post - 3) * 0.42);
const WICKETS = 3;
const RUN_UP = seconds(1.2);
/** How many ticks early or late a stroke may be. */
const WINDOW = { sweet: 1, clean: 3, edge: 6 };

export interface Cricket extends State {
  bowled: number;
  wickets: number;
  fielders: number[];
  /** Ticks since the ball left the hand, and how many it takes to reach the bat. */
  age: number;
  pace: number;
  stroke: { angle: number; reach: number; at: number } | null;
  swungAt: number | null;
}

export function outfield(angle: number, reach: number): Point {
  return { x: BAT.x + sin(angle) * reach, y: BAT.y - cos(angle) * reach * 1.5 };
}

function dismiss(state: Cricket, how: string, { x, y }: Point): void {
  state.wickets -= 1;
  cue(state, "out", x, y, how);
}

function swing(state: Cricket, tap: Point): void {
  state.swungAt = state.age;
  const error = Math.abs(state.age - state.pace);
  if (error > WINDOW.edge) {
    cue(state, "swish", BAT.x, BAT.y - 40, "Too early");
    return;
  }
  const angle = angleOf(Math.max(1, BAT.y - tap.y) / 1.5, tap.x - BAT.x);
  const isFielded = state.fielders.some((post) => Math.abs(post - angle) < 0.22);
  const spot = outfield(angle, 110);
  const isEdge = error > WINDOW.clean;
  state.stroke = { angle, at: state.age, reach: isFielded ? FIELD_DEPTH : isEdge ? 110 : 420 };
  if (isFielded && isEdge) dismiss(state, "Caught", spot);
  else if (isFielded || isEdge) award(state, 1, "single", spot.x, spot.y);
  else if (error > WINDOW.sweet) award(state, 4, "four", spot.x, spot.y);
  else award(state, 6, "six", spot.x, spot.y);
}

function nextBall(state: Cricket): void {
  const { dice } = state;
  state.bowled += 1;
  state.over = state.bowled === BALLS || state.wickets === 0;
  state.fielders = dice.shuffled(POSTS).slice(0, 3 + Math.floor(state.bowled / 7));
  // After the first few, a slower ball now and then catches out a batter who swings by habit.
  const isSlower = state.bowled > 4 && dice.chance(0.3);
  state.pace = 40 - state.bowled + (isSlower ? 12 : dice.whole(-2, 2));
  state.age = -RUN_UP;
  state.stroke = state.swungAt = null;
}

export default {
  init: (start) => ({
    ...start,
    bowled: 0,
    wickets: WICKETS,
    fielders: [POSTS[1], POSTS[5]],
    age: -RUN_UP,
    pace: 42,
    stroke: null,
    swungAt: null,
  }),

  step(state, input) {
    state.age += 1;
    const late = state.age - state.pace;
    const canSwing = state.age > 0 && late <= WINDOW.edge && state.swungAt === null;
    if (canSwing && input.pressed("touch")) swing(state, input);
    if (late === WINDOW.edge && !state.stroke) dismiss(state, "Bowled", BAT);
    if (late === seconds(1)) nextBall(state);
  },
} satisfies Rules<Cricket>;
