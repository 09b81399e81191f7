import type { Dice } from "../../engine/dice";
import { mix } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const SPARE_PUMPS = 2;
export const LOCK_WIDTH = 120;
export const SAIL_AWAY = seconds(1.1);
const MOST_PUMPS = 5;
const EXACT_BONUS = 5;
// The first lock starts full. Every set has levels that take from one to five pumps to reach.
const SIZES = [
  [8, 5, 3],
  [10, 7, 3],
  [9, 5, 4],
  [9, 7, 2],
  [10, 7, 4],
  [10, 6, 5],
  [9, 7, 4],
  [8, 3, 5],
  [10, 3, 7],
  [9, 4, 5],
];

export type Pump = [from: number, to: number];

export interface Puzzle {
  sizes: number[];
  /** The lock that holds the barge, and the level that it needs. */
  barge: number;
  goal: number;
  solution: Pump[];
}

export interface CanalLocks extends State {
  puzzle: Puzzle;
  levels: number[];
  /** The levels as drawn, which follow the true ones. */
  shown: number[];
  chosen: number | null;
  pumps: Pump[];
  solved: number;
  /** Counts down to the next puzzle. */
  leaving: number;
}

const PUMPS: Pump[] = [
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 2],
  [2, 0],
  [2, 1],
];

/** A pump runs until one lock is empty or the other is full. */
function pumped(sizes: number[], levels: number[], [from, to]: Pump): number[] {
  const moved = Math.min(levels[from], sizes[to] - levels[to]);
  const after = [...levels];
  after[from] -= moved;
  after[to] += moved;
  return after;
}

/** Every level that a lock can be brought to, with the shortest way there. */
function puzzlesOf(sizes: number[]): Puzzle[] {
  const queue = [{ levels: [sizes[0], 0, 0], solution: [] as Pump[] }];
  const seen = new Set([`${queue[0].levels}`]);
  const puzzles = new Map<number, Puzzle>();
  for (const { levels, solution } of queue) {
    for (const [barge, goal] of levels.entries()) {
      if (!puzzles.has(goal * 3 + barge))
        puzzles.set(goal * 3 + barge, { sizes, barge, goal, solution });
    }
    if (solution.length === MOST_PUMPS) continue;
    for (const pump of PUMPS) {
      const after = pumped(sizes, levels, pump);
      if (!seen.has(`${after}`)) queue.push({ levels: after, solution: [...solution, pump] });
      seen.add(`${after}`);
    }
  }
  return [...puzzles.values()].filter(({ goal }) => goal > 0);
}

function deal(
  dice: Dice,
  solved: number,
): Pick<CanalLocks, "puzzle" | "levels" | "shown" | "pumps"> {
  const wanted = Math.min(MOST_PUMPS, 1 + Math.ceil(solved / 2));
  const misfit = ({ solution }: Puzzle): number => Math.abs(solution.length - wanted);
  const puzzles = puzzlesOf(dice.pick(SIZES));
  const least = Math.min(...puzzles.map(misfit));
  const puzzle = dice.pick(puzzles.filter((each) => misfit(each) === least));
  const levels = [puzzle.sizes[0], 0, 0];
  return { puzzle, levels, shown: [...levels], pumps: [] };
}

function runPump(state: CanalLocks, pump: Pump): void {
  const { sizes, barge, goal, solution } = state.puzzle;
  const levels = pumped(sizes, state.levels, pump);
  if (levels[pump[0]] === state.levels[pump[0]]) return;
  state.levels = levels;
  state.pumps.push(pump);
  cue(state, "pump", (pump[1] + 0.5) * LOCK_WIDTH, 400);
  if (levels[barge] === goal) {
    const bonus = state.pumps.length === solution.length ? EXACT_BONUS : 0;
    award(state, solution.length * 5 + bonus, "through", 180, 150);
    state.solved += 1;
    state.leaving = SAIL_AWAY;
  } else if (state.pumps.length === solution.length + SPARE_PUMPS) {
    award(state, -3, "stuck", 180, 150);
    state.leaving = SAIL_AWAY;
  }
}

function choose(state: CanalLocks, lock: number): void {
  if (state.chosen !== null) {
    if (lock !== state.chosen) runPump(state, [state.chosen, lock]);
    state.chosen = null;
  } else if (state.levels[lock] > 0) {
    state.chosen = lock;
    cue(state, "valve", 180, 150);
  }
}

export default {
  init: (start) => ({ ...start, ...deal(start.dice, 0), chosen: null, solved: 0, leaving: 0 }),

  step(state, input) {
    for (let lock = 0; lock < 3; lock += 1)
      state.shown[lock] = mix(state.shown[lock], state.levels[lock], 0.22);
    if (state.leaving > 0) {
      state.leaving -= 1;
      if (state.leaving === 0) Object.assign(state, deal(state.dice, state.solved));
    } else if (input.pressed("touch")) choose(state, Math.min(2, Math.floor(input.x / LOCK_WIDTH)));
  },
} satisfies Rules<CanalLocks>;
