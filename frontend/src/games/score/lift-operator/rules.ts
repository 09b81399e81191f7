import { clamp } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const FLOORS = 6;
export const CAPACITY = 3;
export const PATIENCE = seconds(17);
export const STOREY = 78;
const GROUND = 524;
const SPEED = 0.085;
const LONGEST_QUEUE = 3;
/** Guests ring in threes, so there is a route to plan. */
const PARTY = 3;
const LIVES = 4;

export interface Guest {
  from: number;
  to: number;
  since: number;
}

export interface LiftOperator extends State {
  /** In floors, from 0. */
  height: number;
  target: number | null;
  /** Ticks for which the doors stay open. */
  doors: number;
  waiting: Guest[];
  riding: Guest[];
  nextAt: number;
  lives: number;
}

export function floorY(floor: number): number {
  return GROUND - floor * STOREY;
}

function arrive(state: LiftOperator): void {
  const { dice, waiting, tick } = state;
  const from = dice.whole(0, FLOORS - 1);
  if (waiting.filter((guest) => guest.from === from).length === LONGEST_QUEUE) return;
  waiting.push({ from, to: (from + dice.whole(1, FLOORS - 1)) % FLOORS, since: tick });
}

function open(state: LiftOperator, floor: number): void {
  const leaving = state.riding.filter(({ to }) => to === floor);
  // A guest who is there in good time tips.
  const tips = leaving.reduce(
    (sum, { since }) => sum + (state.tick - since < PATIENCE / 2 ? 8 : 4),
    0,
  );
  if (tips > 0) award(state, tips, "tip", 130, floorY(floor) - 40);
  else cue(state, "ding", 70, floorY(floor));
  const staying = state.riding.filter(({ to }) => to !== floor);
  const boarding = state.waiting
    .filter(({ from }) => from === floor)
    .slice(0, CAPACITY - staying.length);
  state.riding = [...staying, ...boarding];
  state.waiting = state.waiting.filter((guest) => !boarding.includes(guest));
  state.target = null;
  state.doors = seconds(0.4);
}

export default {
  init: (start) => {
    return {
      ...start,
      height: 0,
      target: null,
      doors: 0,
      waiting: [],
      riding: [],
      nextAt: 0,
      lives: LIVES,
    };
  },

  step(state, input) {
    if (state.tick >= state.nextAt) {
      for (let guest = 0; guest < PARTY; guest += 1) arrive(state);
      state.nextAt = state.tick + 230 - state.tick / 20;
    }
    if (input.pressed("touch"))
      state.target = clamp(Math.floor((GROUND - input.y) / STOREY), 0, FLOORS - 1);
    const { target } = state;
    if (state.doors > 0) state.doors -= 1;
    else if (target !== null && Math.abs(target - state.height) > SPEED) {
      state.height += Math.sign(target - state.height) * SPEED;
    } else if (target !== null) {
      state.height = target;
      open(state, target);
    }
    const [first] = state.waiting;
    if (!first || state.tick - first.since < PATIENCE) return;
    state.waiting.shift();
    state.lives -= 1;
    state.over = state.lives === 0;
    cue(state, "stairs", 220, floorY(first.from) - 40, "Took the stairs");
  },
} satisfies Rules<LiftOperator>;
