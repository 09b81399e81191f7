import { angleOf, length, type Point, TURN } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const MIDDLE: Point = { x: 180, y: 230 };
export const NUMBERS = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];
// The scoring rings are wider than on a real board, to suit a thumb's timing.
export const RINGS = { bull: 9, outerBull: 21, treble: [72, 92], double: [124, 144] };
export const DARTS = 15;
export const FLIGHT = 8;
const ADMIRE = seconds(0.6);
const SWEEP = 150;
const FINISH_BONUS = 40;

export interface Darts extends State {
  thrown: number;
  /** What is left of this leg. */
  left: number;
  legs: number;
  /** Scored in this leg, and lost again by going under zero. */
  atStake: number;
  /** Ticks since the moving line set off. */
  swept: number;
  /** The first line's place, once it is stopped. */
  across: number | null;
  dart: (Point & { age: number }) | null;
  stuck: Point[];
}

/** How far the moving line is from the middle of the board. */
export function sweepOf({ swept, thrown }: Darts): number {
  const travelled = (swept * (2.8 + thrown * 0.2)) % (4 * SWEEP);
  return SWEEP - Math.abs(travelled - 2 * SWEEP);
}

export function valueAt({ x, y }: Point): number {
  const radius = length(x, y);
  if (radius < RINGS.outerBull) return radius < RINGS.bull ? 50 : 25;
  if (radius > RINGS.double[1]) return 0;
  const number = NUMBERS[(Math.round((angleOf(-y, x) / TURN) * 20) + 20) % 20];
  if (radius > RINGS.double[0]) return number * 2;
  return radius > RINGS.treble[0] && radius < RINGS.treble[1] ? number * 3 : number;
}

function startLeg(state: Darts): void {
  state.left = state.dice.whole(31, 50) + state.legs * 5;
  state.atStake = 0;
}

function land(state: Darts, dart: Point): void {
  const value = valueAt(dart);
  const [x, y] = [MIDDLE.x + dart.x, MIDDLE.y + dart.y];
  state.stuck = [dart, ...state.stuck.slice(0, 2)];
  if (value === 0 || value > state.left) {
    cue(state, "bust", x, y, value === 0 ? "Miss" : `${value}: too many`);
    if (value === 0) return;
    if (state.atStake > 0) award(state, -state.atStake, "bust", 180, 430);
    // A fresh leg, or a player left needing 1 could spend every dart on it.
    startLeg(state);
    return;
  }
  state.left -= value;
  state.atStake += value;
  award(state, value, "thunk", x, y);
  if (state.left > 0) return;
  award(state, FINISH_BONUS, "finish", 180, 430);
  state.legs += 1;
  startLeg(state);
}

export default {
  init: (start) => ({
    ...start,
    thrown: 0,
    left: start.dice.whole(27, 38),
    legs: 0,
    atStake: 0,
    swept: 0,
    across: null,
    dart: null,
    stuck: [],
  }),

  step(state, input) {
    const { dart, across } = state;
    if (dart) {
      dart.age += 1;
      if (dart.age === FLIGHT) land(state, dart);
      if (dart.age < FLIGHT + ADMIRE) return;
      Object.assign(state, { dart: null, across: null, thrown: state.thrown + 1 });
      state.over = state.thrown === DARTS;
    } else if (!input.pressed("touch")) state.swept += 1;
    else {
      if (across === null) state.across = sweepOf(state);
      else state.dart = { x: across, y: sweepOf(state), age: 0 };
      state.swept = 0;
      cue(state, across === null ? "line" : "throw", MIDDLE.x, MIDDLE.y);
    }
  },
} satisfies Rules<Darts>;
