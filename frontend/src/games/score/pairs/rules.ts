import { type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

/** How many pairs each deal has. */
export const DEALS = [4, 6, 8, 8];
export const FRUITS = 8;
const PEEK = seconds(2.5);
const COLUMNS = 4;

export interface Card extends Point {
  fruit: number;
  matched: boolean;
  /** From 0, face down, to 1. */
  turned: number;
}

export interface Pairs extends State {
  deal: number;
  cards: Card[];
  picked: Card[];
  /** Ticks for which the cards stay as they are: the peek, a wrong pair or a finished deal. */
  wait: number;
  streak: number;
}

function dealt({ dice }: State, pairs: number): Card[] {
  const fruits = dice.shuffled(range(FRUITS)).slice(0, pairs);
  const top = 372 - (pairs / 2) * 50;
  return dice.shuffled([...fruits, ...fruits]).map((fruit, index) => {
    const [x, y] = [60 + (index % COLUMNS) * 80, top + Math.floor(index / COLUMNS) * 100];
    return { x, y, fruit, matched: false, turned: 0 };
  });
}

function pick(state: Pairs, card: Card): void {
  const [first] = state.picked;
  state.picked.push(card);
  cue(state, "flip", card.x, card.y);
  if (!first) return;
  if (first.fruit !== card.fruit) {
    state.streak = 0;
    state.wait = seconds(0.8);
    award(state, -1, "wrong", card.x, card.y);
    return;
  }
  first.matched = card.matched = true;
  award(state, 5 + Math.min(5, state.streak), "match", card.x, card.y);
  state.streak += 1;
  state.picked = [];
  if (state.cards.every(({ matched }) => matched)) state.wait = seconds(0.7);
}

function resume(state: Pairs): void {
  state.picked = [];
  if (state.cards.some(({ matched }) => !matched)) return;
  state.over = state.deal === DEALS.length - 1;
  if (state.over) return;
  state.deal += 1;
  state.cards = dealt(state, DEALS[state.deal]);
  state.wait = PEEK;
}

export default {
  init: (start) => ({
    ...start,
    deal: 0,
    cards: dealt(start, DEALS[0]),
    picked: [],
    wait: PEEK,
    streak: 0,
  }),

  step(state, input) {
    const isPeek = state.wait > 0 && state.picked.length === 0;
    for (const card of state.cards) {
      const isUp = isPeek || card.matched || state.picked.includes(card);
      card.turned = isUp ? Math.min(1, card.turned + 0.25) : Math.max(0, card.turned - 0.25);
    }
    if (state.wait > 0) {
      state.wait -= 1;
      if (state.wait === 0) resume(state);
    } else if (input.pressed("touch")) {
      const card = state.cards.find(
        ({ x, y }) => Math.abs(input.x - x) < 38 && Math.abs(input.y - y) < 48,
      );
      if (card && !card.matched && !state.picked.includes(card)) pick(state, card);
    }
  },
} satisfies Rules<Pairs>;
