import type { Dice } from "../../engine/dice";
import { type Box, distance, inside, length, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";

export const SLING: Point = { x: 180, y: 486 };
export const ROOMS = 8;
export const TRIES = 2;
export const WALL = 22;
export const ROOF = 46;
const STRIDE = 5;
const STRIDES_A_TICK = 3;
const MOST_STRIDES = 220;
const BELL_REACH = 20;
/** For the first, second and third bell that one ball rings. */
const CHIMES = [1, 6, 15];

export interface Spot extends Point {
  bounces: number;
}

interface Room {
  beams: Box[];
  bells: Point[];
  /** An aim that rings every bell: they are hung along its path. */
  answer: Point;
}

export interface Ricochet extends State, Room {
  room: number;
  tries: number;
  aim: Point | null;
  path: Spot[];
  /** How far along `path` the ball is, or null in the sling. */
  flown: number | null;
  chimes: number;
}

export function pathOf(beams: Box[], aim: Point, strides = MOST_STRIDES): Spot[] {
  const [across, up] = [aim.x - SLING.x, Math.min(aim.y - SLING.y, -20)];
  let [dx, dy] = [(across * STRIDE) / length(across, up), (up * STRIDE) / length(across, up)];
  let { x, y } = SLING;
  let bounces = 0;
  const path: Spot[] = [];
  while (path.length < strides && y < 540) {
    const next = { x: x + dx, y: y + dy };
    const beam = beams.find((each) => inside(next, each));
    if (next.x < WALL || next.x > 360 - WALL || (beam && y >= beam.y && y < beam.y + beam.height)) {
      dx = -dx;
      bounces += 1;
    } else if (next.y < ROOF || beam) {
      dy = -dy;
      bounces += 1;
    } else ({ x, y } = next);
    path.push({ x, y, bounces });
  }
  return path;
}

function furnish(dice: Dice, room: number): Room {
  const beams = range(Math.min(3, 1 + Math.floor(room / 2))).map((tier) => {
    return {
      x: dice.whole(70, 210),
      y: [290, 130, 210][tier],
      width: dice.whole(60, 90),
      height: 22,
    };
  });
  const answer = { x: dice.pick([WALL, 360 - WALL]), y: dice.whole(290, 390) };
  const banked = pathOf(beams, answer).filter(({ bounces, y }) => bounces > 0 && y < 430);
  const reach = Math.min(banked.length - 1, 70 + room * 16);
  return { beams, answer, bells: [0.2, 0.6, 1].map((share) => banked[Math.floor(share * reach)]) };
}

function ring(state: Ricochet, ball: Spot): void {
  const bell = ball.bounces > 0 && state.bells.find((each) => distance(each, ball) < BELL_REACH);
  if (!bell) return;
  state.bells = state.bells.filter((each) => each !== bell);
  state.chimes += 1;
  award(
    state,
    CHIMES[state.chimes - 1] + (state.chimes === 3 ? state.room * 2 : 0),
    `chime${state.chimes}`,
    bell.x,
    bell.y,
  );
}

function fetchBall(state: Ricochet): void {
  state.flown = null;
  state.tries -= 1;
  if (state.tries > 0 && state.bells.length > 0) return;
  state.room += 1;
  state.over = state.room === ROOMS;
  Object.assign(state, furnish(state.dice, state.room), { tries: TRIES, path: [] });
}

function fly(state: Ricochet, from: number): void {
  const to = from + STRIDES_A_TICK;
  const ball = state.path[to];
  if (!ball) {
    fetchBall(state);
    return;
  }
  state.flown = to;
  if (ball.bounces > state.path[from].bounces) cue(state, "knock", ball.x, ball.y);
  ring(state, ball);
}

export default {
  init: (start) => ({
    ...start,
    ...furnish(start.dice, 0),
    room: 0,
    tries: TRIES,
    aim: null,
    path: [],
    flown: null,
    chimes: 0,
  }),

  step(state, input) {
    if (state.flown !== null) fly(state, state.flown);
    else if (input.held("touch")) state.aim = { x: input.x, y: input.y };
    else if (state.aim) {
      Object.assign(state, {
        path: pathOf(state.beams, state.aim),
        flown: 0,
        aim: null,
        chimes: 0,
      });
      cue(state, "twang", SLING.x, SLING.y);
    }
  },
} satisfies Rules<Ricochet>;
