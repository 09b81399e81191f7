import { type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const DEALS = 3;
export const STOCK = { x: 120, y: 440 };
export const HAND = { x: 230, y: 440 };
const RANKS = 13;
const LONGEST_RUN = 7;
/** Each row's places, in half cards from the left. */
const ROWS = [
  [2, 6, 10],
  [1, 3, 5, 7, 9, 11],
  [0, 2, 4, 6, 8, 10, 12],
];

export interface Face {
  rank: number;
  suit: number;
}

export interface Card extends Face, Point {}

export interface ThreePeaks extends State {
  deal: number;
  cards: Card[];
  hand: Card;
  takenAt: number;
  stock: Face[];

  run: number;
  /** Ticks until the next deal. */
  wait: number;
}

export function isFree(card: Point, cards: Point[]): boolean {
  return !cards.some(({ x, y }) => y > card.y && y - card.y < 60 && Math.abs(x - card.x) < 30);
}

export function fits(card: Face, hand: Face): boolean {
  return [1, RANKS - 1].includes(Math.abs(card.rank - hand.rank));
}

/** Ranks are given in an order in which the cards can be taken, so every deal can be cleared. */
function dealt({ dice }: State, deal: number): Omit<ThreePeaks, keyof State> {
  const face = (): Face => ({ rank: dice.whole(0, RANKS - 1), suit: dice.whole(0, 3) });
  const cards = ROWS.flatMap((places, row) =>
    places.map((place) => ({ ...face(), x: 30 + place * 25, y: 190 + row * 54 })),
  );
  const hand = { ...face(), ...STOCK };
  const stock: Face[] = [];
  let [left, { rank }] = [cards, hand];
  while (left.length > 0) {
    const laid = cards.length - left.length;
    if (laid > 0 && laid % (LONGEST_RUN - deal) === 0) {
      stock.push(face());

      rank = stock[stock.length - 1].rank;
    }
    const card = dice.pick(left.filter((each) => isFree(each, left)));
    rank = card.rank = (rank + dice.pick([1, 1, RANKS - 1])) % RANKS;

    left = left.filter((each) => each !== card);
  }
  stock.push(...range(6 - deal).map(face));
  return { deal, cards, hand, takenAt: 0, stock, run: 0, wait: 0 };
}

function take(state: ThreePeaks, card: Card): void {
  if (!fits(card, state.hand)) {
    state.run = 0;
    award(state, -3, "wrong", card.x, card.y);
    return;
  }
  state.run += 1;
  award(state, 1 + Math.min(state.run, LONGEST_RUN), "take", card.x, card.y);
  state.cards = state.cards.filter((each) => each !== card);
  state.hand = card;
  if (state.cards.length === 0) award(state, 20 + 2 * state.stock.length, "summit", 180, 200);
}

function tap(state: ThreePeaks, { x, y }: Point): void {
  const isOn = (spot: Point, half: number): boolean =>
    Math.abs(x - spot.x) <= half && Math.abs(y - spot.y) < half * 1.4;
  const card = state.cards.find((each) => isOn(each, 25) && isFree(each, state.cards));
  const drawn = isOn(STOCK, 40) && state.stock.shift();
  if (card) take(state, card);
  if (drawn) {
    state.hand = { ...drawn, ...STOCK };
    state.run = 0;
    cue(state, "draw", STOCK.x, STOCK.y);
  }
  if (drawn || state.hand === card) state.takenAt = state.tick;
  const { cards, hand, stock } = state;
  const canPlay = stock.length > 0 || cards.some((each) => fits(each, hand) && isFree(each, cards));
  if (cards.length === 0 || !canPlay) state.wait = seconds(1.2);
}

export default {
  init: (start) => ({ ...start, ...dealt(start, 0) }),

  step(state, input) {
    if (state.wait > 1) state.wait -= 1;
    else if (state.wait === 1 && state.deal === DEALS - 1) state.over = true;
    else if (state.wait === 1) Object.assign(state, dealt(state, state.deal + 1));
    else if (input.pressed("touch")) tap(state, input);
  },
} satisfies Rules<ThreePeaks>;
