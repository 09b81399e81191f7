import { cellAt, type Grid } from "../../boards/grid";
import { award, type Rules, type State, seconds } from "../../engine/rules";
import QUESTIONS from "./questions.json";

export const ANSWERS: Grid = { x: 20, y: 290, columns: 1, rows: 4, wide: 320, tall: 60 };
export const THINKING = seconds(10);
export const PER_LEVEL = 6;

export interface Trivia extends State {
  /** Each is a question, its right answer and three wrong ones. */
  cards: string[][];
  asked: number;
  options: string[];
  chosen: number;
  left: number;
  showing: number;
  lives: number;
}

function ask(state: Trivia): Trivia {
  state.options = state.dice.shuffled(state.cards[state.asked].slice(1));
  state.left = THINKING;
  return state;
}

function mark(state: Trivia, chosen: number): void {
  const isRight = state.options[chosen] === state.cards[state.asked][1];
  state.chosen = chosen;
  state.showing = seconds(isRight ? 0.8 : 1.6);
  const level = Math.floor(state.asked / PER_LEVEL);
  if (isRight)
    award(state, 8 + level * 4 + Math.ceil((6 * state.left) / THINKING), "right", 180, 270);
  else {
    state.lives -= 1;
    award(state, -10, "wrong", 180, 270);
  }
}

export default {
  init(start) {
    const cards = QUESTIONS.flatMap((level) => start.dice.shuffled(level).slice(0, PER_LEVEL));
    return ask({
      ...start,
      cards,
      asked: 0,
      options: [],
      chosen: -1,
      left: 0,
      showing: 0,
      lives: 3,
    });
  },

  step(state, input) {
    if (state.showing > 0) {
      state.showing -= 1;
      if (state.showing > 0) return;
      state.over = state.lives === 0 || state.asked + 1 === state.cards.length;
      if (state.over) return;
      state.asked += 1;
      ask(state);
      return;
    }
    state.left -= 1;
    const chosen = input.pressed("touch") ? cellAt(ANSWERS, input) : -1;
    if (chosen >= 0 || state.left === 0) mark(state, chosen);
  },
} satisfies Rules<Trivia>;
