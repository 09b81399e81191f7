import { cos, distance, type Point, sin } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const ARROWS = 10;
export const FULL_DRAW = seconds(1.2);
export const FLIGHT = seconds(0.45);
// The sight rides above the finger, which would otherwise hide it.
export const SIGHT_LIFT = 90;
const TIRES_AT = seconds(2.6);
const ADMIRE = seconds(0.8);

export interface Archery extends State {
  shot: number;
  /** How far the wind will carry this arrow. */
  wind: number;
  /** Ticks for which the string has been drawn. */
  drawn: number;
  sight: Point;
  arrow: (Point & { age: number }) | null;
  /** Where earlier arrows stuck, in target radii from its middle. */
  stuck: Point[];
}

/** The target is set further back for each arrow, and from the fifth it slides. */
export function targetAt(shot: number, tick: number): Point & { radius: number } {
  const slide = Math.max(0, shot - 3) * 13;
  return { x: 180 + slide * sin(tick / 38), y: 262 - shot * 5, radius: 76 - shot * 3.5 };
}

/** How far the sight wanders: it settles as the bow is drawn, then the arm tires. */
export function wobble(drawn: number): number {
  const settling = Math.max(0, 1 - drawn / FULL_DRAW);
  return 3 + 46 * settling + Math.max(0, drawn - TIRES_AT) * 0.7;
}

function loose(state: Archery): void {
  const sag = Math.max(0, 1 - state.drawn / FULL_DRAW) * 160;
  state.arrow = { x: state.sight.x + state.wind, y: state.sight.y + sag, age: 0 };
  cue(state, "loose", 180, 470);
}

function land(state: Archery, arrow: Point): void {
  const target = targetAt(state.shot, state.tick);
  const points = 10 - Math.floor((10 * distance(arrow, target)) / target.radius);
  if (points <= 0) {
    cue(state, "miss", arrow.x, arrow.y, "Miss");
    return;
  }
  award(state, points, points === 10 ? "bullseye" : "hit", arrow.x, arrow.y);
  state.stuck.push({
    x: (arrow.x - target.x) / target.radius,
    y: (arrow.y - target.y) / target.radius,
  });
}

function nock(state: Archery): void {
  state.arrow = null;
  state.shot += 1;
  state.over = state.shot === ARROWS;
  state.wind = Math.round(state.dice.between(-1, 1) * (10 + state.shot * 4));
}

export default {
  init: (start) => ({
    ...start,
    shot: 0,
    wind: 0,
    drawn: 0,
    sight: { x: 180, y: 262 },
    arrow: null,
    stuck: [],
  }),

  step(state, input) {
    if (state.arrow) {
      state.arrow.age += 1;
      if (state.arrow.age === FLIGHT) land(state, state.arrow);
      if (state.arrow.age === FLIGHT + ADMIRE) nock(state);
    } else if (input.held("touch")) {
      state.drawn += 1;
      const reach = wobble(state.drawn);
      state.sight.x = input.x + reach * sin(state.tick / 5);
      state.sight.y = input.y - SIGHT_LIFT + reach * cos(state.tick / 7);
      if (state.drawn === FULL_DRAW) cue(state, "steady", state.sight.x, state.sight.y);
    } else if (state.drawn > 0) {
      loose(state);
      state.drawn = 0;
    }
  },
} satisfies Rules<Archery>;
