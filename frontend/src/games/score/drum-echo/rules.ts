import { cellAt, type Grid, middleOf } from "../../boards/grid";
import type { Dice } from "../../engine/dice";
import { range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const DRUMS: Grid = { x: 20, y: 250, columns: 2, rows: 2, wide: 160, tall: 140 };
const BEAT = 16;

export interface DrumEcho extends State {
  round: number;
  call: number[];
  /** The beats that the player still owes. */
  answer: number[];
  /** Ticks into the call. It starts below zero, for a breath. */
  age: number;
  struck: { drum: number; at: number };
  lives: number;
}

export function isBackwards(round: number): boolean {
  return round % 3 === 2;
}

export function isCalling({ age, call }: DrumEcho): boolean {
  return age <= (call.length - 1) * BEAT + 4;
}

function compose(dice: Dice, round: number): Pick<DrumEcho, "round" | "call" | "answer" | "age"> {
  const call = range(3 + Math.floor(round / 2) - Number(isBackwards(round))).map(() =>
    dice.whole(0, 3),
  );
  return {
    round,
    call,
    answer: isBackwards(round) ? [...call].reverse() : [...call],
    age: -seconds(1),
  };
}

function strike(state: DrumEcho, drum: number): void {
  const { x, y } = middleOf(DRUMS, drum);
  state.struck = { drum, at: state.tick };
  cue(state, `drum${drum}`, x, y);
}

function reply(state: DrumEcho, drum: number): void {
  strike(state, drum);
  const isRight = state.answer.shift() === drum;
  if (isRight && state.answer.length > 0) return;
  if (isRight)
    award(state, state.call.length * (isBackwards(state.round) ? 6 : 4), "cheer", 180, 200);
  else {
    state.lives -= 1;
    state.over = state.lives === 0;
    cue(state, "fumble", 180, 200, "Wrong drum");
  }
  Object.assign(state, compose(state.dice, state.round + Number(isRight)));
}

export default {
  init: (start) => ({
    ...start,
    ...compose(start.dice, 0),
    struck: { drum: 0, at: -99 },
    lives: 3,
  }),

  step(state, input) {
    state.age += 1;
    if (isCalling(state)) {
      if (state.age >= 0 && state.age % BEAT === 0) strike(state, state.call[state.age / BEAT]);
    } else if (input.pressed("touch") && cellAt(DRUMS, input) >= 0)
      reply(state, cellAt(DRUMS, input));
  },
} satisfies Rules<DrumEcho>;
