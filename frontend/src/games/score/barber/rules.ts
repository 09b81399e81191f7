import { length, mix, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

// The blades ride above the finger, which would otherwise hide them.
export const CLIPPER_LIFT = 70;
export const HEAD = { x: 180, y: 250 };
export const SITTING = seconds(14);
const GAP = 14;
const SIDE = 19;
const BLADE = 13;

/** Each style says whether hair at a point, measured from the brow, is to stay. */
export const STYLES: { name: string; keeps(x: number, y: number): boolean }[] = [
  { name: "Round", keeps: (x, y) => length(x, y) < 98 },
  { name: "Flat top", keeps: (x, y) => Math.abs(x) < 76 && y > -96 },
  { name: "Peak", keeps: (x, y) => Math.abs(x) * 1.4 - y < 132 },
  { name: "Mohawk", keeps: (x) => Math.abs(x) < 36 },
  { name: "Puffs", keeps: (x, y) => length(Math.abs(x) - 62, y + 58) < 42 || length(x, y) < 60 },
];

export interface Tuft extends Point {
  stays: boolean;
}

export interface Barber extends State {
  client: number;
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

function seat(client: number): Omit<Barber, keyof State> {
  const hair = range(SIDE * SIDE).map((index) => {
    const [x, y] = [((index % SIDE) - 9) * GAP, (Math.floor(index / SIDE) - 9) * GAP];
    if (length(x, y) > 132 || y > 30 || length(x, y - 34) < 66) return null;
    return { x: HEAD.x + x, y: HEAD.y + y, stays: STYLES[client].keeps(x, y) };
  });
  const excess = hair.filter((tuft) => tuft && !tuft.stays).length;
  return { client, hair, excess, left: excess, nicks: 0, time: SITTING, blade: null };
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
  init: (start) => ({ ...start, ...seat(0) }),

  step(state, input) {
    if (state.time < 0) {
      state.time += 1;
      state.over = state.time === 0 && state.client === STYLES.length - 1;
      if (state.time === 0 && !state.over) Object.assign(state, seat(state.client + 1));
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
