import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { digitsFor, KEYS, type Keypad, markOf } from "./rules";

/** The first code that agrees with every light shown so far. */
function deduce(state: Keypad, start: number[]): number[] | null {
  const { code, guesses } = state;
  const agrees = (guess: number[]): boolean =>
    guess.every((digit, place) => markOf(start, digit, place) === markOf(code, digit, place));
  if (start.length === code.length) return guesses.every(agrees) ? start : null;
  for (let digit = 1; digit <= digitsFor(state.cracked); digit += 1) {
    const found = start.includes(digit) ? null : deduce(state, [...start, digit]);
    if (found) return found;
  }
  return null;
}

export default tapping<Keypad>(12, (state) => {
  const guess = state.showing ? null : deduce(state, state.typed);
  return guess && middleOf(KEYS, guess[state.typed.length] - 1);
});

export const demands: Demands<Keypad> = {
  news: (state) => state.cracked * 10 + state.guesses.length,
  study: (state) => (state.guesses.length > 0 ? state.code.length * 0.8 : 0),
  choosing: 0.4,
};
