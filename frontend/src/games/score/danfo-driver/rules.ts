import { clamp, range } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";

export const SEATS = 4;
export const BUS_X = 90;
export const BRAKE = 0.24;
export const BUMP_SPEED = 5;
export const TOP_SPEED = 8.5;
const FARE = 8;

export interface Stop {
  number: number;
  x: number;
  /** Half the length of the bay. */
  bay: number;
  waiting: number;
  bump: number | null;
}

export interface DanfoDriver extends State {
  x: number;
  speed: number;
  last: Stop;
  next: Stop;
  /** The number of the stop that each passenger wants. */
  riders: number[];
  joltedAt: number;
}

function stopAfter({ dice }: State, { number, x }: Pick<Stop, "number" | "x">): Stop {
  return {
    number: number + 1,
    x: x + dice.whole(520, 640),
    bay: Math.max(30, 58 - number * 2),
    waiting: number === 0 ? 2 : dice.whole(0, 3),
    bump: number > 1 && dice.chance(0.5) ? x + dice.whole(260, 330) : null,
  };
}

export function isNeeded({ next, riders }: DanfoDriver): boolean {
  return riders.includes(next.number) || (next.waiting > 0 && riders.length < SEATS);
}

function openDoors(state: DanfoDriver): void {
  const { next, dice } = state;
  const staying = state.riders.filter((stop) => stop !== next.number);
  const fares = (state.riders.length - staying.length) * FARE;
  const boarding = Math.min(next.waiting, SEATS - staying.length);
  if (fares > 0) award(state, fares, "fare", BUS_X, 300);
  else cue(state, "board", BUS_X, 340);
  state.riders = [...staying, ...range(boarding).map(() => next.number + dice.whole(1, 3))];
  next.waiting -= boarding;
}

function leaveStop(state: DanfoDriver): void {
  const { next, riders } = state;
  state.riders = riders.filter((stop) => stop !== next.number);
  if (state.riders.length < riders.length) cue(state, "missed", BUS_X, 300, "No fare");
  state.last = next;
  state.next = stopAfter(state, next);
}

export default {
  init(start) {
    const next = stopAfter(start, { number: 0, x: -100 });
    return {
      ...start,
      x: 0,
      speed: 0,
      last: { ...next, x: -999 },
      next,
      riders: [],
      joltedAt: -99,
    };
  },

  step(state, input) {
    const { next, x: before } = state;
    state.speed = clamp(state.speed + (input.held("touch") ? 0.2 : -BRAKE), 0, TOP_SPEED);
    state.x += state.speed;
    if (
      next.bump !== null &&
      before < next.bump &&
      state.x >= next.bump &&
      state.speed > BUMP_SPEED
    ) {
      award(state, -4, "jolt", BUS_X, 320);
      state.speed = 2;
      state.joltedAt = state.tick;
    }
    if (state.x > next.x + next.bay) leaveStop(state);
    else if (state.speed < 0.5 && state.x > next.x - next.bay && isNeeded(state)) openDoors(state);
  },
} satisfies Rules<DanfoDriver>;
