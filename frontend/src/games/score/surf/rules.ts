import { clamp, distance, type Point, sin } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const LIP = 230;
export const TROUGH = 450;
export const SURFER_X = 170;
export const BOARDS = 3;
const STEEPEST = 1;
const CARVE = 0.085;
const MOST_LEAD = 190;
const ROCK_EVERY = seconds(4);

export interface Surf extends State {
  y: number;
  /** Positive is nose down. */
  pitch: number;
  speed: number;
  /** Set while in the air. */
  jump: { fall: number; top: number } | null;
  /** How far behind the surfer the wave is breaking. */
  lead: number;
  ridden: number;
  rocks: Point[];
  boards: number;
  /** Ticks left in the water after a fall. */
  swimming: number;
}

const FRESH_START = { y: LIP + 50, pitch: 0, speed: 4.5, jump: null, lead: MOST_LEAD };

function wipeOut(state: Surf, why: string): void {
  cue(state, "wipeout", SURFER_X, state.y, why);
  state.boards -= 1;
  state.over = state.boards === 0;
  Object.assign(state, FRESH_START, { rocks: [], swimming: seconds(1.4) });
}

function carve(state: Surf): void {
  const slope = sin(state.pitch);
  // The wave gives more on the way down than it takes on the way up.
  state.speed += slope * (slope > 0 ? 0.18 : 0.03);
  state.speed = clamp(state.speed * (state.y >= TROUGH ? 0.965 : 0.995), 2, 9);
  state.y = Math.min(TROUGH, state.y + slope * state.speed);
  if (state.y >= LIP) return;
  if (state.speed > 4.4 && slope < -0.4) {
    state.jump = { fall: slope * state.speed * 1.25, top: LIP };
    cue(state, "launch", SURFER_X, LIP);
  } else {
    state.y = LIP;
    state.pitch = Math.max(state.pitch, -0.3);
    state.speed *= 0.98;
  }
}

function fly(state: Surf, jump: { fall: number; top: number }): void {
  jump.fall += 0.27;
  state.y += jump.fall;
  jump.top = Math.min(jump.top, state.y);
  if (state.y < LIP) return;
  state.jump = null;
  if (state.pitch > 0) award(state, Math.round((LIP - jump.top) / 5), "landed", SURFER_X, LIP - 30);
  else {
    state.speed *= 0.6;
    cue(state, "flop", SURFER_X, LIP - 30, "Nose down!");
  }
}

function passRocks(state: Surf): void {
  if (state.tick > seconds(9) && state.tick % ROCK_EVERY === 0) {
    state.rocks = [{ x: 460, y: state.dice.between(TROUGH - 50, TROUGH) }];
  }
  for (const rock of state.rocks) {
    rock.x -= 3.5;
    if (distance(rock, { x: SURFER_X, y: state.y }) < 27) wipeOut(state, "Rock!");
  }
}

export default {
  init: (start) => ({
    ...start,
    ...FRESH_START,
    ridden: 0,
    rocks: [],
    boards: BOARDS,
    swimming: seconds(1),
  }),

  step(state, input) {
    if (state.swimming > 0) {
      state.swimming -= 1;
      return;
    }
    state.pitch = clamp(state.pitch + (input.held("touch") ? CARVE : -CARVE), -STEEPEST, STEEPEST);
    if (state.jump) fly(state, state.jump);
    else carve(state);
    const breaking = 3 + state.tick / seconds(22);
    state.lead = Math.min(MOST_LEAD, state.lead + (state.speed - breaking) * 0.55);
    state.ridden += state.speed;
    passRocks(state);
    if (state.lead < 0) wipeOut(state, "Caught!");
  },
} satisfies Rules<Surf>;
