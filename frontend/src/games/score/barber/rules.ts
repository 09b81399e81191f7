import { length, mix, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

// The blades ride above the finger, which would otherwise hide them.
export const CLIPPER_LIFT = 70;
export const HEAD = { x: 180, y: 250 };
export const CLIENTS = 5;
const GAP = 14;
const SIDE = 19;
const BLADE = 13;

/** In pairs, the plainest first. Each says whether hair at a point from the brow is to stay. */
export const STYLES: { name: string; keeps(x: number, y: number): boolean }[] = [
  { name: "Round", keeps: (x, y) => length(x, y) < 98 },
  { name: "Dome", keeps: (x, y) => length(x * 1.25, y + 10) < 104 },
  { name: "Flat top", keeps: (x, y) => Math.abs(x) < 76 && y > -96 },
  { name: "Slope", keeps: (x, y) => Math.abs(x) < 90 && y > x * 0.35 - 88 },
  { name: "Peak", keeps: (x, y) => Math.abs(x) * 1.4 - y < 132 },
  { name: "Fan", keeps: (x, y) => Math.abs(x) < 30 - y * 0.45 && y > -112 },
  { name: "Mohawk", keeps: (x) => Math.abs(x) < 36 },
  { name: "Top knot", keeps: (x, y) => length(x, y + 98) < 32 || length(x, y) < 72 },
  {
    name: "Crown",
    keeps: (x, y) => Math.abs(x) < 80 && y > Math.abs((Math.abs(x) % 56) - 28) * -1.5 - 72,
  },
  { name: "Puffs", keeps: (x, y) => length(Math.abs(x) - 62, y + 58) < 42 || length(x, y) < 60 },
];

export interface Tuft extends Point {
  stays: boolean;
}

export interface Barber extends State {
  client: number;
  style: number;
  /** A square of tufts, row by row; null where there is no hair. */
  hair: (Tuft | null)[];
  /** How many tufts were to go, and how many of them are left. */
  excess: number;
  left: number;
  nicks: number;
  /** Below zero while the client admires the cut. */
  time: number;
  blade: Point | null;
}

/** Each client has less time than the last. */
export function sitting(client: number): number {
  return seconds(16 - client);
}

function seat({ dice }: State, client: number): Omit<Barber, keyof State> {
  const style = client * 2 + dice.whole(0, 1);
  const hair = range(SIDE * SIDE).map((index) => {
    const [x, y] = [((index % SIDE) - 9) * GAP, (Math.floor(index / SIDE) - 9) * GAP];
    if (length(x, y) > 132 || y > 30 || length(x, y - 34) < 66) return null;
    return { x: HEAD.x + x, y: HEAD.y + y, stays: STYLES[style].keeps(x, y) };
  });
  const excess = hair.filter((tuft) => tuft && !tuft.stays).length;
  return {
    client,
    style,
    hair,
    excess,
    left: excess,
    nicks: 0,
    time: sitting(client),
    blade: null,
  };
}

function clip(state: Barber, x: number, y: number): void {
  const corner = Math.floor((y - HEAD.y) / GAP + 9) * SIDE + Math.floor((x - HEAD.x) / GAP + 9);
  for (const index of [corner, corner + 1, corner + SIDE, corner + SIDE + 1]) {
    const tuft = state.hair[index];
    // The blades bite less readily into hair that is to stay, which forgives a shaky thumb.
    if (!tuft || length(tuft.x - x, tuft.y - y) > (tuft.stays ? BLADE / 2 : BLADE)) continue;
    state.hair[index] = null;
    if (tuft.stays) state.nicks += 1;
    else state.left -= 1;
    cue(state, tuft.stays ? "nick" : "snip", tuft.x, tuft.y);
  }
}

function showMirror(state: Barber): void {
  const done = 1 - state.left / state.excess;
  const points = Math.round(44 * done * done + state.time / seconds(1)) - state.nicks * 2;
  award(state, Math.max(0, points), "mirror", HEAD.x, 120);
  state.time = -seconds(1.2);
  state.blade = null;
}

export default {
  init: (start) => ({ ...start, ...seat(start, 0) }),

  step(state, input) {
    if (state.time < 0) {
      state.time += 1;
      state.over = state.time === 0 && state.client === CLIENTS - 1;
      if (state.time === 0 && !state.over) Object.assign(state, seat(state, state.client + 1));
      return;
    }
    const to = input.held("touch") ? { x: input.x, y: input.y - CLIPPER_LIFT } : null;
    const from = state.blade ?? to;
    if (from && to)
      for (const share of [0.5, 1]) clip(state, mix(from.x, to.x, share), mix(from.y, to.y, share));
    state.blade = to;
    state.time -= 1;
    if (state.time === 0 || state.left === 0) showMirror(state);
  },
} satisfies Rules<Barber>;
