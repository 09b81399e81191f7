import { distance, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const COINS = [50, 20, 10, 5, 2, 1];
export const PATIENCE = seconds(12);
const LIVES = 3;
const TIP = 5;

export interface Sale {
  prices: number[];
  paid: number;
  given: number[];
  waited: number;
}

export interface MarketChange extends State {
  customer: number;
  sale: Sale;
  /** Ticks until the next customer. */
  leaving: number;
  lives: number;
}

export function coinAt(index: number): Point {
  return { x: 80 + (index % 3) * 100, y: 408 + Math.floor(index / 3) * 80 };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function owed({ prices, paid, given }: Sale): number {
  return paid - sum(prices) - sum(given);
}

export function fewestCoins(amount: number): number[] {
  const coin = COINS.find((value) => value <= amount);
  return coin ? [coin, ...fewestCoins(amount - coin)] : [];
}

function newSale({ dice }: State, customer: number): Sale {
  const paid = [10, 20, 20, 50, 50][customer] ?? dice.pick([50, 100]);
  const items = customer < 7 ? 1 : 2;
  const prices = range(items).map(() => dice.whole(2, Math.floor((paid - 3) / items)));
  return { prices, paid, given: [], waited: 0 };
}

function lose(state: MarketChange, why: string): void {
  state.lives -= 1;
  state.leaving = seconds(1);
  cue(state, "wrong", 180, 300, why);
}

function give(state: MarketChange, coin: number): void {
  const { sale } = state;
  sale.given.push(coin);
  cue(state, "coin", 180, 320);
  if (owed(sale) < 0) lose(state, "Too much");
  if (owed(sale) !== 0) return;
  const isNeat = sale.given.length === fewestCoins(sum(sale.given)).length;
  award(state, 4 + 3 * sale.prices.length + (isNeat ? TIP : 0), isNeat ? "tip" : "sold", 180, 280);
  state.leaving = seconds(0.5);
}

export default {
  init: (start) => ({ ...start, customer: 0, sale: newSale(start, 0), leaving: 0, lives: LIVES }),

  step(state, input) {
    if (state.leaving > 0) {
      state.leaving -= 1;
      if (state.leaving > 0) return;
      state.over = state.lives === 0;
      state.customer += 1;
      state.sale = newSale(state, state.customer);
      return;
    }
    state.sale.waited += 1;
    const coin =
      input.pressed("touch") && COINS.find((_, index) => distance(coinAt(index), input) < 40);
    if (coin) give(state, coin);
    else if (state.sale.waited >= PATIENCE) lose(state, "Too slow");
  },
} satisfies Rules<MarketChange>;
