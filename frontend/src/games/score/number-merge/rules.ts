import { type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";
import { type Direction, pressedDirection, stride } from "../../physics/grid";

export const SLIDES = 60;
export const SLIDE_TICKS = 4;
const SIDE = 4;
/** Each order starts higher than the last, and pays less for each slide that it waits. */
const FEE = { first: 20, rise: 2, step: 2, least: 2 };
/** The cells along the edge that the coins slide towards. */
const EDGES = {
  left: [0, 4, 8, 12],
  right: [3, 7, 11, 15],
  up: [0, 1, 2, 3],
  down: [12, 13, 14, 15],
};

export interface Slide {
  coins: number[];
  moves: { from: number; to: number; value: number }[];
  merged: number[];
}

export interface CoinMerge extends State {
  /** A value for each cell; 0 is empty. */
  coins: number[];
  vault: number;
  wanted: number;
  deposits: number;
  fee: number;
  slides: number;
  moves: Slide["moves"];
  movedAt: number;
}

export function cellAt(cell: number): Point {
  return { x: 63 + (cell % SIDE) * 78, y: 232 + Math.floor(cell / SIDE) * 78 };
}

export function slide(before: number[], direction: Direction): Slide {
  const { coins, moves, merged }: Slide = { coins: before.map(() => 0), moves: [], merged: [] };
  const back = -stride(direction, SIDE);
  for (const edge of EDGES[direction]) {
    let to = edge;
    for (let from = edge; from !== edge + SIDE * back; from += back) {
      const value = before[from];
      if (value === 0) continue;
      if (coins[to] !== 0 && (coins[to] !== value || merged.includes(to))) to += back;
      if (coins[to] !== 0) merged.push(to);
      coins[to] += value;
      moves.push({ from, to, value });
    }
  }
  return { coins, moves, merged };
}

function dropCoin({ coins, dice, vault }: CoinMerge): void {
  const free = range(coins.length).filter((cell) => coins[cell] === 0 && cell !== vault);
  if (free.length > 0) coins[dice.pick(free)] = dice.pick([2, 2, 4]);
}

/** An order that has waited too long is changed for the largest coin, so that no tray stays stuck. */
function wait(state: CoinMerge): void {
  state.fee -= FEE.step;
  if (state.fee >= FEE.least) return;
  state.fee = FEE.first;
  state.wanted = Math.max(...state.coins);
  state.vault = (state.vault + state.dice.whole(1, 15)) % (SIDE * SIDE);
  cue(state, "slide", 180, 120, "New order");
}

function deposit(state: CoinMerge): void {
  const { x, y } = cellAt(state.vault);
  award(state, state.fee, "deposit", x, y);
  state.coins[state.vault] = 0;
  state.deposits += 1;
  state.fee = FEE.first + FEE.rise * state.deposits;
  state.vault = (state.vault + state.dice.whole(1, 15)) % (SIDE * SIDE);
  state.wanted = state.dice.pick(state.deposits < 3 ? [4, 8] : [8, 8, 16]);
  // A coin that outgrows the order would clog the tray, so the vault takes big ones in the end.
  if (state.deposits % 3 === 0) state.wanted = Math.max(state.wanted, ...state.coins);
}

export default {
  init(start) {
    const coins = range(SIDE * SIDE).map(() => 0);
    const state = {
      ...start,
      coins,
      vault: 15,
      wanted: 8,
      deposits: 0,
      fee: FEE.first,
      slides: SLIDES,
      moves: [],
      movedAt: -99,
    };
    for (let coin = 0; coin < 7; coin += 1) dropCoin(state);
    return state;
  },

  step(state, input) {
    const direction = pressedDirection(input);
    if (!direction) return;
    const { coins, moves, merged } = slide(state.coins, direction);
    Object.assign(state, { coins, moves, movedAt: state.tick });
    cue(state, "slide", 180, 350);
    for (const cell of merged) cue(state, "merge", cellAt(cell).x, cellAt(cell).y);
    if (coins[state.vault] === state.wanted) deposit(state);
    else wait(state);
    dropCoin(state);
    state.slides -= 1;
    state.over = state.slides === 0;
  },
} satisfies Rules<CoinMerge>;
