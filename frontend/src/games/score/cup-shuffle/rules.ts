import { cellAt, type Grid } from "../../boards/grid";
import type { Dice } from "../../engine/dice";
import { type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const PEEK = seconds(1.3);
const ROUNDS = 11;

export interface CupShuffle extends State {
  round: number;
  cups: number;
  ball: number;
  /** The pairs of places still to be swapped. */
  swaps: number[][];
  phase: "peek" | "shuffle" | "choose" | "reveal";
  age: number;
  chosen: number;
  lives: number;
}

export function places(cups: number): Grid {
  return { x: 10, y: 220, columns: cups, rows: 1, wide: 340 / cups, tall: 280 };
}

export function swapTicks(round: number): number {
  return Math.max(8, 19 - round);
}

function deal(dice: Dice, round: number): Omit<CupShuffle, keyof State | "lives"> {
  const cups = Math.min(5, 3 + Math.floor(round / 4));
  const swaps = range(3 + round).map(() => dice.shuffled(range(cups)).slice(0, 2));
  return { round, cups, swaps, ball: dice.whole(0, cups - 1), phase: "peek", age: 0, chosen: -1 };
}

function finishSwap(state: CupShuffle): void {
  const [pair] = state.swaps.splice(0, 1);
  if (pair.includes(state.ball)) state.ball = pair[0] + pair[1] - state.ball;
  state.age = 0;
  if (state.swaps.length === 0) state.phase = "choose";
  cue(state, "slide", 180, 360);
}

function choose(state: CupShuffle, at: Point): void {
  state.chosen = cellAt(places(state.cups), at);
  if (state.chosen < 0) return;
  [state.phase, state.age] = ["reveal", 0];
  if (state.chosen === state.ball) award(state, 10 + state.round * 3, "found", at.x, 300);
  else {
    state.lives -= 1;
    award(state, -15, "empty", at.x, 300);
  }
}

export default {
  init: (start) => ({ ...start, ...deal(start.dice, 0), lives: 3 }),

  step(state, input) {
    state.age += 1;
    const { phase, age, round } = state;
    if (phase === "peek" && age === PEEK) [state.phase, state.age] = ["shuffle", 0];
    else if (phase === "shuffle" && age === swapTicks(round)) finishSwap(state);
    else if (phase === "choose" && input.pressed("touch")) choose(state, input);
    else if (phase === "reveal" && age === seconds(0.9)) {
      if (state.lives === 0 || round + 1 === ROUNDS) state.over = true;
      else Object.assign(state, deal(state.dice, round + 1));
    }
  },
} satisfies Rules<CupShuffle>;
