/**
 * The contract of a real-time game. The browser steps these rules as the player plays; the server
 * steps them again from the same seed and inputs, and only its score counts.
 */

import type { Dice } from "./dice";

export const TICKS_A_SECOND = 30;

/** Every game is played on a stage of this size, scaled to fit. */
export const WIDTH = 360;
export const HEIGHT = 540;

export const BUTTONS = {
  /** The finger or the mouse button. */
  touch: 1,
  left: 2,
  right: 4,
  up: 8,
  down: 16,
  action: 32,
  other: 64,
  /** Ends the run where it stands. Rules never see it. */
  quit: 128,
} as const;

export type Button = keyof typeof BUTTONS;

export interface Input {
  /** The pointer on the stage, in whole pixels. On a phone it moves only while it touches. */
  readonly x: number;
  readonly y: number;
  held(button: Button): boolean;
  /** Went down on this tick. */
  pressed(button: Button): boolean;
  released(button: Button): boolean;
}

/** Something that happened on this tick, for the view's sound and sparks. */
export interface Cue {
  name: string;
  x: number;
  y: number;
  /** Floats up from the spot, such as "+10". */
  text?: string;
}

export interface State {
  dice: Dice;
  /** Counted by the engine, which also empties `cues` before each step. */
  tick: number;
  cues: Cue[];
  score: number;
  over: boolean;
}

export interface Result {
  score: number;
  /** For the arcade's games. */
  level?: number;
  kills?: number;
}

export interface Rules<S extends State> {
  init(start: State): S;
  /** Changes `state` in place: a copy at every tick would make a replay several times slower. */
  step(state: S, input: Input): void;
  result?(state: S): Result;
}

export function seconds(count: number): number {
  return Math.round(count * TICKS_A_SECOND);
}

export function cue(state: State, name: string, x: number, y: number, text?: string): void {
  state.cues.push({ name, x, y, text });
}

/** Add points, and show them where they were won. */
export function award(state: State, points: number, name: string, x: number, y: number): void {
  state.score = Math.max(0, state.score + points);
  cue(state, name, x, y, points > 0 ? `+${points}` : `${points}`);
}
