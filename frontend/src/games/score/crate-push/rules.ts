import type { Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";
import { type Direction, pressedDirection, stride } from "../../physics/grid";
import { type Floor, layFloor, type Position, SIDE } from "./floor";

export const FLOORS = 9;

export interface CratePush extends State {
  level: number;
  floor: Floor;
  now: Position;
  before: Position;
  /** The position before each push. */
  undoable: Position[];
  movedAt: number;
  /** Ticks until the next floor. */
  loading: number;
}

export function cellAt(cell: number): Point {
  return { x: 5 + (cell % SIDE) * 50, y: 150 + Math.floor(cell / SIDE) * 50 };
}

function move(state: CratePush, to: Position): void {
  state.before = state.now;
  state.now = to;
  state.movedAt = state.tick;
}

function walk(state: CratePush, direction: Direction): void {
  const { now, floor } = state;
  const step = stride(direction, SIDE);
  const [porter, beyond] = [now.porter + step, now.porter + 2 * step];
  const isPush = now.crates.includes(porter);
  if (floor.walls[porter] || (isPush && (floor.walls[beyond] || now.crates.includes(beyond))))
    return;
  move(state, { porter, crates: now.crates.map((crate) => (crate === porter ? beyond : crate)) });
  if (!isPush) return;
  state.undoable.push(now);
  cue(state, floor.bays.includes(beyond) ? "parked" : "scrape", cellAt(beyond).x, cellAt(beyond).y);
  if (!state.now.crates.every((crate) => floor.bays.includes(crate))) return;
  award(state, 10 * floor.bays.length + 2 * state.level, "shipped", 180, 110);
  state.loading = seconds(0.7);
}

function enter(state: State, level: number): Omit<CratePush, keyof State> {
  const floor = layFloor(state.dice, level);
  return {
    level,
    floor,
    now: floor.start,
    before: floor.start,
    undoable: [],
    movedAt: 0,
    loading: 0,
  };
}

export default {
  init: (start) => ({ ...start, ...enter(start, 0) }),

  step(state, input) {
    if (state.loading > 0) {
      state.loading -= 1;
      state.over = state.level === FLOORS - 1;
      if (state.loading === 0) Object.assign(state, enter(state, state.level + 1));
      return;
    }
    const direction = pressedDirection(input);
    if (direction) walk(state, direction);
    else if (input.pressed("action")) move(state, state.undoable.pop() ?? state.floor.start);
  },
} satisfies Rules<CratePush>;
