import { cellAt, type Grid } from "../../boards/grid";
import { range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const KEYS: Grid = { x: 30, y: 338, columns: 3, rows: 3, wide: 100, tall: 60 };
export const TRIES = 5;

export type Mark = "placed" | "elsewhere" | "absent";

export interface Keypad extends State {
  cracked: number;
  code: number[];
  guesses: number[][];
  typed: number[];
  showing: number;
  lives: number;
}

/** The highest digit in use. */
export function digitsFor(cracked: number): number {
  return Math.min(9, 5 + cracked);
}

export function markOf(code: number[], digit: number, place: number): Mark {
  if (code[place] === digit) return "placed";
  return code.includes(digit) ? "elsewhere" : "absent";
}

export function isOpen({ guesses, code }: Keypad): boolean {
  return (
    guesses.length > 0 && guesses[guesses.length - 1].every((digit, place) => digit === code[place])
  );
}

function newCode(state: Keypad): Keypad {
  const digits = range(digitsFor(state.cracked)).map((digit) => digit + 1);
  state.code = state.dice.shuffled(digits).slice(0, state.cracked < 3 ? 3 : 4);
  state.guesses = [];
  return state;
}

function submit(state: Keypad): void {
  state.guesses.push(state.typed);
  state.typed = [];
  if (isOpen(state)) {
    award(state, state.code.length * 6 + (TRIES - state.guesses.length) * 4, "open", 180, 160);
    state.showing = seconds(0.9);
  } else if (state.guesses.length === TRIES) {
    state.lives -= 1;
    state.showing = seconds(2);
    cue(state, "locked", 180, 160);
  } else cue(state, "denied", 180, 160);
}

/** Pressing a digit that is already typed takes it back. */
function press(state: Keypad, digit: number): void {
  const { typed } = state;
  state.typed = typed.includes(digit)
    ? typed.filter((other) => other !== digit)
    : [...typed, digit];
  if (state.typed.length === state.code.length) submit(state);
  else cue(state, "beep", 180, 400);
}

export default {
  init: (start) =>
    newCode({ ...start, cracked: 0, code: [], guesses: [], typed: [], showing: 0, lives: 2 }),

  step(state, input) {
    if (state.showing > 0) {
      state.showing -= 1;
      if (state.showing > 0) return;
      if (isOpen(state)) state.cracked += 1;
      if (state.lives === 0) state.over = true;
      else newCode(state);
    } else if (input.pressed("touch")) {
      const digit = cellAt(KEYS, input) + 1;
      if (digit > 0 && digit <= digitsFor(state.cracked)) press(state, digit);
    }
  },
} satisfies Rules<Keypad>;
