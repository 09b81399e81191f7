import type { Dice } from "../../engine/dice";
import { type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const PANE = 62;
const COLUMNS = 5;
export const PANES = range(COLUMNS * 6);
const CORNER = { x: 25, y: 110 };
const MOST_PANES = 24;

export interface WindowCleaner extends State {
  storey: number;
  /** The dirty panes, in an order in which they can all be wiped. */
  dirty: number[];
  wiped: number[];
  /** Ticks until the next storey. */
  climbing: number;
}

export function paneAt(pane: number): Point {
  return {
    x: CORNER.x + ((pane % COLUMNS) + 0.5) * PANE,
    y: CORNER.y + (Math.floor(pane / COLUMNS) + 0.5) * PANE,
  };
}

function beside(pane: number): number[] {
  const sides = [pane % COLUMNS > 0 ? pane - 1 : -1, pane % COLUMNS < COLUMNS - 1 ? pane + 1 : -1];
  return [...sides, pane - COLUMNS, pane + COLUMNS].filter(
    (next) => next >= 0 && next < PANES.length,
  );
}

/** A walk that never crosses itself. Where it would, its tail is turned round, which frees it. */
function dirtyWalk(dice: Dice, storey: number): number[] {
  let walk = [dice.pick(PANES)];
  while (walk.length < Math.min(MOST_PANES, 8 + storey * 2)) {
    const next = dice.pick(beside(walk[walk.length - 1]));
    const kept = walk.indexOf(next) + 1;
    walk = kept === 0 ? [...walk, next] : [...walk.slice(0, kept), ...walk.slice(kept).reverse()];
    if (dice.chance(0.1)) walk.reverse();
  }
  return walk;
}

function climb({ dice }: State, storey: number): Omit<WindowCleaner, keyof State> {
  const dirty = dirtyWalk(dice, storey);
  return { storey, dirty, wiped: [dirty[0]], climbing: 0 };
}

function wipe(state: WindowCleaner, pane: number, isNewTouch: boolean): void {
  const { wiped, dirty } = state;
  const earlier = wiped.indexOf(pane);
  if (earlier >= 0) {
    // A finger that strays across its own line undoes nothing unless it is backing up.
    if (isNewTouch || earlier === wiped.length - 2) wiped.length = earlier + 1;
    return;
  }
  if (!dirty.includes(pane) || !beside(wiped[wiped.length - 1]).includes(pane)) return;
  wiped.push(pane);
  cue(state, "squeak", paneAt(pane).x, paneAt(pane).y);
  if (wiped.length < dirty.length) return;
  award(state, dirty.length + 5, "gleam", 180, 280);
  state.climbing = seconds(0.7);
}

export default {
  init: (start) => ({ ...start, ...climb(start, 0) }),

  step(state, input) {
    const [column, row] = [
      Math.floor((input.x - CORNER.x) / PANE),
      Math.floor((input.y - CORNER.y) / PANE),
    ];
    if (state.climbing > 0) {
      state.climbing -= 1;
      if (state.climbing === 0) Object.assign(state, climb(state, state.storey + 1));
    } else if (input.held("touch") && column >= 0 && column < COLUMNS) {
      wipe(state, row * COLUMNS + column, input.pressed("touch"));
    }
  },
} satisfies Rules<WindowCleaner>;
