import { distance, mix, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";

/** A tree: node n leads to 2n and 2n + 1. Nodes 1 to 3 are switches, and 4 to 7 are sacks. */
export const NODES: Point[] = [
  { x: 180, y: 20 },
  { x: 180, y: 190 },
  { x: 90, y: 320 },
  { x: 270, y: 320 },
  { x: 45, y: 460 },
  { x: 135, y: 460 },
  { x: 225, y: 460 },
  { x: 315, y: 460 },
];
export const SWITCHES = [1, 2, 3];
export const SACKS = [4, 5, 6, 7];
const LIVES = 5;

export interface Parcel {
  sack: number;
  /** The node that it is heading for, and how far along the belt it is. */
  to: number;
  share: number;
}

export interface ParcelSort extends State {
  parcels: Parcel[];
  /** By node: 0 sends left, 1 right. */
  turned: number[];
  nextAt: number;
  lives: number;
  streak: number;
}

export function spotOf({ to, share }: Parcel): Point {
  const from = NODES[Math.floor(to / 2)];
  return { x: mix(from.x, NODES[to].x, share), y: mix(from.y, NODES[to].y, share) };
}

function bag(state: ParcelSort, parcel: Parcel): void {
  const { x, y } = NODES[parcel.to];
  state.parcels = state.parcels.filter((other) => other !== parcel);
  if (parcel.to === parcel.sack) {
    state.streak += 1;
    award(state, state.streak > 5 ? 4 : 3, "bagged", x, y);
    return;
  }
  state.streak = 0;
  state.lives -= 1;
  state.over = state.lives === 0;
  cue(state, "astray", x, y, "Wrong sack");
}

function convey(state: ParcelSort, parcel: Parcel): void {
  parcel.share += 1 / (62 - state.tick / 90);
  if (parcel.share < 1) return;
  parcel.share = 0;
  if (SACKS.includes(parcel.to)) bag(state, parcel);
  else parcel.to = parcel.to * 2 + state.turned[parcel.to];
}

export default {
  init: (start) => ({
    ...start,
    parcels: [],
    turned: [0, 0, 0, 0],
    nextAt: 0,
    lives: LIVES,
    streak: 0,
  }),

  step(state, input) {
    const node =
      input.pressed("touch") && SWITCHES.find((each) => distance(NODES[each], input) < 64);
    if (node) {
      state.turned[node] = 1 - state.turned[node];
      cue(state, "clunk", input.x, input.y);
    }
    if (state.tick >= state.nextAt) {
      state.parcels.push({ sack: state.dice.pick(SACKS), to: 1, share: 0 });
      state.nextAt = state.tick + Math.max(16, 62 - state.tick / 28);
    }
    for (const parcel of state.parcels) convey(state, parcel);
  },
} satisfies Rules<ParcelSort>;
