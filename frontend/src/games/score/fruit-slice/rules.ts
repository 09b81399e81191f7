import { clamp, distance, length, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const NEST = 4;
export const RADIUS = 25;
export const GRAVITY = 0.26;
const SLOWEST_CUT = 7;
const COMBO_TICKS = 7;
const MOST_COMBO = 4;
const STING = 10;

export interface Tossed extends Point {
  speed: Point;
  /** One of four fruits, or NEST. */
  kind: number;
  /** The tick at which it was cut. */
  cutAt: number | null;
}

export interface SmoothieStall extends State {
  tossed: Tossed[];
  blade: Point[];
  nextToss: number;
  combo: number;
  lastCut: number;
  stings: number;
}

function toss(state: SmoothieStall): void {
  const { dice, tick } = state;
  const count = dice.whole(2, 3) + Math.floor(tick / seconds(18));
  const nests = tick < seconds(6) ? 0 : dice.whole(tick > seconds(20) ? 1 : 0, 1);
  const lanes = dice.shuffled(range(6)).slice(0, count + nests);
  for (const [index, lane] of lanes.entries()) {
    const speed = { x: dice.between(-0.4, 0.4) + (2.5 - lane) * 0.1, y: -dice.between(12.6, 15) };
    const kind = index < count ? dice.whole(0, 3) : NEST;
    state.tossed.push({ x: 35 + lane * 58, y: 570, speed, kind, cutAt: null });
  }
  state.nextToss = tick + 72 - tick / 60;
  cue(state, "toss", 180, 520);
}

/** How near a stroke passes to a point. */
export function gap(from: Point, to: Point, point: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = (point.x - from.x) * across + (point.y - from.y) * down;
  const share = clamp(along / (across * across + down * down || 1), 0, 1);
  return length(from.x + across * share - point.x, from.y + down * share - point.y);
}

function cut(state: SmoothieStall, item: Tossed): void {
  item.cutAt = state.tick;
  if (item.kind === NEST) {
    award(state, -STING, "sting", item.x, item.y);
    state.stings += 1;
    state.over = state.stings >= 3;
    return;
  }
  state.combo =
    state.tick - state.lastCut <= COMBO_TICKS ? Math.min(MOST_COMBO, state.combo + 1) : 1;
  state.lastCut = state.tick;
  award(state, state.combo + 1, state.combo > 2 ? "combo" : "slice", item.x, item.y);
}

function swipe(state: SmoothieStall, to: Point): void {
  const from = state.blade[0];
  state.blade = [to, ...state.blade.slice(0, 4)];
  if (!from || distance(from, to) < SLOWEST_CUT) return;
  for (const item of state.tossed) {
    const reach = item.kind === NEST ? RADIUS - 3 : RADIUS + 3;
    if (item.cutAt === null && item.y < 500 && gap(from, to, item) < reach) cut(state, item);
  }
}

export default {
  init: (start) => ({
    ...start,
    tossed: [],
    blade: [],
    nextToss: 0,
    combo: 0,
    lastCut: 0,
    stings: 0,
  }),

  step(state, input) {
    if (state.tick >= state.nextToss) toss(state);
    for (const item of state.tossed) {
      item.speed.y += GRAVITY;
      item.x += item.speed.x;
      item.y += item.speed.y;
    }
    state.tossed = state.tossed.filter(({ y }) => y < 590);
    if (input.held("touch")) swipe(state, { x: input.x, y: input.y });
    else state.blade = [];
  },
} satisfies Rules<SmoothieStall>;
