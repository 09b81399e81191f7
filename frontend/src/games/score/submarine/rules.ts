import { clamp, distance, mix, type Point, sin, TURN } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const SUB_X = 90;
export const HULL = 3;
export const VENT_WIDTH = 90;
const PUMP = 0.065;
const BUOYANCY = 3;
const FIND_GAP = 130;

export interface Find extends Point {
  kind: "coin" | "chest" | "mine" | "vent";
}

// Dealt, not drawn one by one, so that every cave holds as much treasure.
const STRETCH = ["coin", "coin", "coin", "chest", "chest", "mine", "mine", "vent"] as const;

export interface Submarine extends State {
  /** How far into the cave the submarine is. */
  x: number;
  y: number;
  sinking: number;
  /** From -1, all air, to 1, all water. */
  ballast: number;
  hull: number;
  /** Finds since the last knock. Every second one makes treasure worth more. */
  streak: number;
  /** The tick until which nothing harms the hull. */
  safe: number;
  bend: number;
  finds: Find[];
  toCome: Find["kind"][];
  nextFind: number;
}

export function caveAt(bend: number, x: number): { roof: number; floor: number } {
  const winding = Math.min(1, x / 2200);
  const middle = 280 + winding * (70 * sin(x / 190 + bend) + 26 * sin(x / 83));
  const half = Math.max(82, 180 - x / 48);
  return { roof: middle - half, floor: middle + half };
}

function scatter(state: Submarine): void {
  const { dice, nextFind: x } = state;
  const { roof, floor } = caveAt(state.bend, x);
  if (state.toCome.length === 0) state.toCome = dice.shuffled(STRETCH);
  const kind = x < 900 ? "coin" : (state.toCome.pop() as Find["kind"]);
  const y = kind === "chest" ? floor - 34 : mix(roof, floor, dice.between(0.3, 0.7));
  state.finds = [...state.finds.filter((find) => find.x > state.x - 160), { x, y, kind }];
  state.nextFind += FIND_GAP;
}

function damage(state: Submarine): void {
  if (state.tick < state.safe) return;
  state.hull -= 1;
  state.streak = 0;
  state.over = state.hull === 0;
  state.safe = state.tick + seconds(2);
  cue(state, "clang", SUB_X, state.y);
}

function meet(state: Submarine, find: Find): void {
  if (find.kind === "vent") {
    if (Math.abs(find.x - state.x) < VENT_WIDTH / 2) state.sinking -= 0.14;
    return;
  }
  if (distance(find, state) > (find.kind === "mine" ? 27 : 29)) return;
  state.finds = state.finds.filter((other) => other !== find);
  if (find.kind === "mine") damage(state);
  else {
    state.streak += 1;
    award(
      state,
      (find.kind === "chest" ? 10 : 4) + Math.floor(state.streak / 2),
      find.kind,
      SUB_X,
      find.y,
    );
  }
}

export default {
  init: (start) => ({
    ...start,
    x: 0,
    y: 280,
    sinking: 0,
    ballast: 0.1,
    hull: HULL,
    streak: 0,
    safe: 0,
    bend: start.dice.between(0, TURN),
    finds: [],
    toCome: [],
    nextFind: 220,
  }),

  step(state, input) {
    const pumping = Number(input.held("down")) - Number(input.held("up"));
    // The tanks leak a little, so no trim lasts.
    state.ballast = clamp(state.ballast + pumping * PUMP + 0.002, -1, 1);
    state.sinking = mix(state.sinking, state.ballast * BUOYANCY, 0.1);
    state.y += state.sinking;
    state.x += 1.8 + state.tick / seconds(55);
    if (state.x + 320 > state.nextFind) scatter(state);
    for (const find of state.finds) meet(state, find);
    const { roof, floor } = caveAt(state.bend, state.x);
    const free = clamp(state.y, roof + 12, floor - 12);
    if (free !== state.y) {
      damage(state);
      state.sinking = Math.sign(free - state.y) * 3;
      state.ballast = 0;
      state.y = free;
    }
    if (state.tick % seconds(3) === 0) cue(state, "ping", SUB_X, state.y);
  },
} satisfies Rules<Submarine>;
