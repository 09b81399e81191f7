import type { Dice } from "../../engine/dice";
import { clamp, length, type Point, sin } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const MUZZLE: Point = { x: 44, y: 372 };
export const SEA = 450;
export const ROCK = { x: 128, half: 17 };
export const SHOTS = 16;
export const GRAVITY = 0.2;
export const TOP_SPEED = 11.5;
const FULL_REACH = 300;
const WIND_PUSH = 0.004;
const SHIP_HALF = 24;
const MAST = 30;
const SINKING = seconds(0.9);
const PRIZES = [20, 12, 8, 5];

export interface Ball extends Point {
  dx: number;
  dy: number;
}

interface Duel {
  /** Where the ship rides at anchor, and how far it swings from there. */
  anchor: number;
  swing: number;
  wind: number;
  peak: number;
  misses: number;
  /** The last shot's path, and where the finger was for it. */
  smoke: Point[];
  lastAim: Point | null;
}

export interface Cannon extends State, Duel {
  shots: number;
  sunk: number;
  aim: Point | null;
  ball: Ball | null;
  /** Counts down while a ship goes under. */
  sinking: number;
}

export function shipAt({ anchor, swing }: Duel, tick: number): number {
  return anchor + swing * sin(tick / 50);
}

export function fired(aim: Point): Ball {
  const [across, down] = [Math.max(1, aim.x - MUZZLE.x), Math.min(0, aim.y - MUZZLE.y)];
  const scale = TOP_SPEED / Math.max(FULL_REACH, length(across, down));
  return { ...MUZZLE, dx: across * scale, dy: down * scale };
}

/** Moves a ball on by one tick, and says what it has met. */
export function advance(duel: Duel, ball: Ball, tick: number): "ship" | "rock" | "sea" | null {
  ball.dx += duel.wind * WIND_PUSH;
  ball.dy += GRAVITY;
  ball.x += ball.dx;
  ball.y += ball.dy;
  if (ball.y > duel.peak && Math.abs(ball.x - ROCK.x) < ROCK.half) return "rock";
  if (ball.y > SEA - MAST && Math.abs(ball.x - shipAt(duel, tick)) < SHIP_HALF) return "ship";
  return ball.y > SEA ? "sea" : null;
}

function nextDuel(dice: Dice, sunk: number): Duel {
  const level = Math.min(sunk, 6);
  return {
    anchor: dice.whole(215, 312),
    swing: Math.max(0, level - 2) * 5,
    wind: dice.whole(-level, level),
    peak: 400 - level * dice.whole(10, 20),
    misses: 0,
    smoke: [],
    lastAim: null,
  };
}

function fly(state: Cannon, ball: Ball): void {
  const met = advance(state, ball, state.tick);
  if (state.tick % 3 === 0) state.smoke.push({ x: ball.x, y: ball.y });
  if (!met) return;
  state.ball = null;
  if (met === "ship") {
    award(state, PRIZES[Math.min(state.misses, PRIZES.length - 1)], "ship", ball.x, ball.y);
    state.sinking = SINKING;
    state.sunk += 1;
  } else {
    state.misses += 1;
    cue(state, met, clamp(ball.x, 0, 360), ball.y);
  }
}

export default {
  init: (start) => ({
    ...start,
    ...nextDuel(start.dice, 0),
    shots: SHOTS,
    sunk: 0,
    aim: null,
    ball: null,
    sinking: 0,
  }),

  step(state, input) {
    const { aim } = state;
    if (state.ball) fly(state, state.ball);
    else if (state.sinking > 0) {
      state.sinking -= 1;
      if (state.sinking === 0) Object.assign(state, nextDuel(state.dice, state.sunk));
    } else if (state.shots === 0) state.over = true;
    else if (input.held("touch")) state.aim = { x: input.x, y: input.y };
    else if (aim) {
      Object.assign(state, { ball: fired(aim), lastAim: aim, aim: null, smoke: [] });
      state.shots -= 1;
      cue(state, "boom", MUZZLE.x + 16, MUZZLE.y - 16);
    }
  },
} satisfies Rules<Cannon>;
