import { cellAt, type Grid } from "../../boards/grid";
import { range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const TABLE: Grid = { x: 20, y: 220, columns: 4, rows: 2, wide: 80, tall: 84 };
export const CHOICES: Grid = { x: 20, y: 450, columns: 2, rows: 1, wide: 160, tall: 64 };
export const TURNS = 8;
const DICE = 8;

export interface DiceGame extends State {
  turn: number;
  rolled: number[];
  kept: number[];
  phase: "keep" | "decide" | "bust";
  age: number;
}

export function targetOf(turn: number): number {
  return 20 + turn;
}

export function total(faces: number[]): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

export function worth({ kept, turn }: DiceGame): number {
  return total(kept) * (total(kept) >= targetOf(turn) ? 3 : 1);
}

function roll(state: DiceGame): DiceGame {
  state.rolled = range(DICE - state.kept.length).map(() => state.dice.whole(1, 6));
  state.phase = state.rolled.every((face) => state.kept.includes(face)) ? "bust" : "keep";
  state.age = 0;
  cue(state, state.phase === "bust" ? "bust" : "roll", 180, 300);
  return state;
}

function nextTurn(state: DiceGame): void {
  state.over = state.turn + 1 === TURNS;
  if (state.over) return;
  state.turn += 1;
  state.kept = [];
  roll(state);
}

function bank(state: DiceGame): void {
  award(state, worth(state), "bank", 180, 130);
  nextTurn(state);
}

function keep(state: DiceGame, face: number): void {
  if (!face || state.kept.includes(face)) return;
  state.kept.push(...state.rolled.filter((other) => other === face));
  state.rolled = state.rolled.filter((other) => other !== face);
  state.phase = "decide";
  cue(state, "keep", 180, 130);
  if (state.rolled.length === 0) bank(state);
}

export default {
  init: (start) => roll({ ...start, turn: 0, rolled: [], kept: [], phase: "keep", age: 0 }),

  step(state, input) {
    state.age += 1;
    if (state.phase === "bust" && state.age === seconds(1.4)) nextTurn(state);
    if (!input.pressed("touch")) return;
    if (state.phase === "keep") keep(state, state.rolled[cellAt(TABLE, input)]);
    else if (state.phase === "decide") [roll, bank][cellAt(CHOICES, input)]?.(state);
  },
} satisfies Rules<DiceGame>;
