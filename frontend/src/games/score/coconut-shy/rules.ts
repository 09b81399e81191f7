import type { Dice } from "../../engine/dice";
import { cos, distance, type Point, range, sin } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const STALLS = 8;
export const BALLS = 2;
export const FLIGHT = seconds(0.5);
// The sight rides above the finger, which would otherwise hide it.
export const LIFT = 90;
export const SHELF = 336;
const TIN = { width: 38, height: 42 };
const BALL_REACH = 25;
export const GONG = 24;
export const ROPE_TOP = 60;
const ROPE = 235;
/** For each pair of stalls, what may stand on the shelf: pyramids by their bases, and 1 a teapot. */
const SHELVES = [
  [[3], [4], [2, 2]],
  [
    [3, 3],
    [4, 1],
    [2, 3, 1],
  ],
  [
    [3, 3, 1],
    [4, 2, 1],
    [5, 1, 1],
  ],
  [
    [3, 2, 1, 1],
    [4, 1, 1, 1],
    [2, 2, 1, 1, 1],
  ],
];
const SETTLE = seconds(1.1);
const POINTS = { tin: 1, coconut: 6, teapot: -8, iron: 0 };

export interface Piece extends Point {
  kind: keyof typeof POINTS;
  /** The tick at which it was knocked off. */
  fell: number | null;
}

export interface CoconutShy extends State {
  stall: number;
  balls: number;
  /** Places are measured on the shelf, which slides. */
  pieces: Piece[];
  sight: Point | null;
  ball: (Point & { age: number }) | null;
}

export function slideAt(stall: number, tick: number): number {
  return Math.max(0, stall - 1) * 6 * sin(tick / 26);
}

/** From the fourth stall a gong swings in front of the stack, and stops any ball that meets it. */
export function gongAt(stall: number, tick: number): Point | null {
  if (stall < 3) return null;
  const angle = 0.55 * sin(tick / (26 - stall));
  return { x: 180 + ROPE * sin(angle), y: ROPE_TOP + ROPE * cos(angle) };
}

function pyramid(left: number, base: number): Piece[] {
  return range(base).flatMap((tier) =>
    range(base - tier).map(
      (place): Piece => ({
        x: left + (place + tier / 2) * TIN.width,
        y: SHELF - (tier + 0.5) * TIN.height,
        kind: tier === base - 1 ? "coconut" : "tin",
        fell: null,
      }),
    ),
  );
}

/** Later stalls have more pyramids, teapots beside them, and iron, which no ball moves, beneath. */
function build(dice: Dice, stall: number): Piece[] {
  const row = dice.shuffled(dice.pick(SHELVES[Math.floor(stall / 2)]));
  let left = 180 - ((row.reduce((sum, base) => sum + base) - 1) * TIN.width) / 2;
  const pieces = row.flatMap((base) => {
    const stack = pyramid(left, base);
    left += base * TIN.width;
    if (base === 1) stack[0].kind = "teapot";
    else if (base > 2 && dice.chance((stall - 1) / 5)) stack[dice.whole(0, base - 1)].kind = "iron";
    return stack;
  });
  return pieces.sort((one, other) => other.y - one.y || one.x - other.x);
}

/** What a ball at `spot` hits, and everything that rested on that. */
export function toppled(pieces: Piece[], spot: Point): Piece[] {
  const falling: Piece[] = [];
  // Pieces are listed from the bottom up, so one pass finds them all.
  for (const piece of pieces) {
    if (piece.fell !== null || piece.kind === "iron") continue;
    const isOn = (under: Piece): boolean =>
      under.y - piece.y === TIN.height && Math.abs(under.x - piece.x) < TIN.width;
    if (distance(piece, spot) < BALL_REACH || falling.some(isOn)) falling.push(piece);
  }
  return falling;
}

export function worthOf(pieces: Piece[]): number {
  return pieces.reduce((sum, { kind }) => sum + POINTS[kind], 0);
}

function strike(state: CoconutShy, ball: Point): void {
  const gong = gongAt(state.stall, state.tick);
  if (gong && distance(gong, ball) < GONG + 8) {
    cue(state, "gong", ball.x, ball.y, "Bong!");
    return;
  }
  const falling = toppled(state.pieces, {
    x: ball.x - slideAt(state.stall, state.tick),
    y: ball.y,
  });
  for (const piece of falling) piece.fell = state.tick;
  if (falling.length === 0) cue(state, "miss", ball.x, ball.y, "Miss");
  else
    award(
      state,
      worthOf(falling),
      falling.some(({ kind }) => kind === "teapot") ? "smash" : "clatter",
      ball.x,
      ball.y,
    );
}

function nextBall(state: CoconutShy): void {
  state.ball = null;
  state.balls -= 1;
  const isCleared = state.pieces.every(({ kind, fell }) => kind !== "coconut" || fell !== null);
  if (!isCleared && state.balls > 0) return;
  if (isCleared) award(state, 5 + state.balls * 5, "cleared", 180, 150);
  state.over = state.stall === STALLS - 1;
  if (state.over) return;
  state.stall += 1;
  state.balls = BALLS;
  state.pieces = build(state.dice, state.stall);
}

export default {
  init: (start) => ({
    ...start,
    stall: 0,
    balls: BALLS,
    pieces: build(start.dice, 0),
    sight: null,
    ball: null,
  }),

  step(state, input) {
    const { ball, sight, tick } = state;
    if (ball) {
      ball.age += 1;
      if (ball.age === FLIGHT) strike(state, ball);
      if (ball.age === FLIGHT + SETTLE) nextBall(state);
    } else if (input.held("touch")) {
      // The arm swings, so the moment of letting go matters as well as the aim.
      state.sight = { x: input.x, y: input.y - LIFT + (14 + state.stall * 6) * sin(tick / 9) };
    } else if (sight) {
      state.ball = { ...sight, age: 0 };
      state.sight = null;
      cue(state, "throw", 180, 470);
    }
  },
} satisfies Rules<CoconutShy>;
