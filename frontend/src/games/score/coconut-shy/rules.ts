import type { Dice } from "../../engine/dice";
import { distance, type Point, sin } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const STALLS = 6;
export const BALLS = 2;
export const FLIGHT = seconds(0.5);
// The sight rides above the finger, which would otherwise hide it.
export const LIFT = 90;
export const SHELF = 336;
const TIN = { width: 38, height: 42 };
const BALL_REACH = 27;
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

const KINDS: Record<string, Piece["kind"]> = { t: "tin", c: "coconut", p: "teapot", i: "iron" };
// Drawn from the top down, two letters to a tin's width. Iron does not move for a ball.
const STACKS = [
  ["      c      ", "     t t     ", "    t t t    "],
  ["  c       c  ", " t t     t t ", "t t t   t t t"],
  ["   c   c     ", "  t t t t   p", " t t t t t  t"],
  ["   c     c   ", "  t t   t t  ", " t t t p t t ", "t i t t t t i"],
  ["     c       ", "  c t t c    ", " t t t t t p ", "i t t i t t t"],
  ["    c   c    ", "   t t t t   ", "p t t t t t p", "t t i t i t t"],
];

export function slideAt(stall: number, tick: number): number {
  return Math.max(0, stall - 1) * 9 * sin(tick / 26);
}

function build(dice: Dice, stall: number): Piece[] {
  const way = dice.pick([-1, 1]);
  return [...STACKS[stall]].reverse().flatMap((row, tier) =>
    [...row].flatMap((letter, place) => {
      const spot = {
        x: 180 + (way * (place - 6) * TIN.width) / 2,
        y: SHELF - (tier + 0.5) * TIN.height,
      };
      return letter === " " ? [] : [{ ...spot, kind: KINDS[letter], fell: null }];
    }),
  );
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
      state.sight = { x: input.x, y: input.y - LIFT + (14 + state.stall * 5) * sin(tick / 9) };
    } else if (sight) {
      state.ball = { ...sight, age: 0 };
      state.sight = null;
      cue(state, "throw", 180, 470);
    }
  },
} satisfies Rules<CoconutShy>;
