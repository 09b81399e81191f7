import { cellAt, type Grid, middleOf } from "../../boards/grid";
import {
  angleOf,
  clamp,
  cos,
  distance,
  mix,
  type Point,
  range,
  sin,
  TURN,
  wrapped,
} from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const GARDEN: Grid = { x: 0, y: 20, columns: 3, rows: 5, wide: 120, tall: 104 };
export const VAN = 13;
export const BUSHES = 12;
export const TORCH = { reach: 118, spread: 0.45 };
export const SACK = 4;
const CAUGHT_AFTER = 6;

export interface Guard extends Point {
  facing: number;
}

export interface GuardDodge extends State {
  thief: Point;
  /** Where the thief is hiding, or running to. */
  cover: number;
  hidden: boolean;
  jewels: number[];
  carried: number;
  /** From 0 to 1, when the thief is caught. */
  suspicion: number;
  lives: number;
  phase: number;
}

/** Guards pace the paths between the rows of bushes. More come on duty as the night goes on. */
export function guardsAt(tick: number, phase: number): Guard[] {
  const count = Math.min(4, 2 + Math.floor(tick / seconds(20)));
  return [3, 1, 2, 4].slice(0, count).map((path, index) => {
    const beat = phase * (index + 1) + tick * (0.016 + index * 0.003);
    // A new guard walks in from the side.
    const late = index < 2 ? 0 : Math.max(0, seconds(20 * (index - 1) + 4) - tick) * 4;
    const facing = (Math.PI / 2) * (1 - clamp(cos(beat) * 2.5, -1, 1));
    return { x: 180 + 140 * sin(beat) - late, y: GARDEN.y + path * GARDEN.tall, facing };
  });
}

export function isLit(spot: Point, guards: Guard[]): boolean {
  return guards.some((guard) => {
    const away = distance(guard, spot);
    if (away > TORCH.reach) return false;
    return (
      away < 20 ||
      Math.abs(wrapped(angleOf(spot.x - guard.x, spot.y - guard.y) - guard.facing)) < TORCH.spread
    );
  });
}

/** Each jewel in the sack is worth more than the one before. */
export function worth(carried: number): number {
  return carried * (7 + carried * 2);
}

export function paceWith(carried: number): number {
  return 5.4 - carried * 0.6;
}

function arrive(state: GuardDodge): void {
  const { thief, cover, jewels, carried } = state;
  state.hidden = true;
  if (cover === VAN && carried > 0) {
    award(state, worth(carried), "stash", thief.x, thief.y - 30);
    state.carried = 0;
  } else if (jewels.includes(cover) && carried < SACK) {
    const bare = range(BUSHES).filter((bush) => !jewels.includes(bush));
    jewels[jewels.indexOf(cover)] = state.dice.pick(bare);
    state.carried += 1;
    cue(state, "pocket", thief.x, thief.y);
  }
}

function dash(state: GuardDodge): void {
  const { thief } = state;
  const goal = middleOf(GARDEN, state.cover);
  const share = Math.min(1, paceWith(state.carried) / Math.max(1, distance(thief, goal)));
  state.thief = { x: mix(thief.x, goal.x, share), y: mix(thief.y, goal.y, share) };
  if (share === 1) arrive(state);
  else if (isLit(state.thief, guardsAt(state.tick, state.phase)))
    state.suspicion += 1 / CAUGHT_AFTER;
  if (state.suspicion < 1) return;
  cue(state, "whistle", thief.x, thief.y, "Spotted");
  state.lives -= 1;
  state.over = state.lives === 0;
  Object.assign(state, atVan());
}

function atVan(): Pick<GuardDodge, "thief" | "cover" | "hidden" | "carried" | "suspicion"> {
  return { thief: middleOf(GARDEN, VAN), cover: VAN, hidden: true, carried: 0, suspicion: 0 };
}

export default {
  init: (start) => ({
    ...start,
    ...atVan(),
    jewels: start.dice.shuffled(range(BUSHES)).slice(0, 3),
    lives: 3,
    phase: start.dice.between(0, TURN),
  }),

  step(state, input) {
    const cell = input.pressed("touch") ? cellAt(GARDEN, input) : -1;
    const cover = cell >= BUSHES ? VAN : cell;
    if (cover >= 0) [state.cover, state.hidden] = [cover, false];
    if (state.hidden) state.suspicion = Math.max(0, state.suspicion - 0.02);
    else dash(state);
  },
} satisfies Rules<GuardDodge>;
