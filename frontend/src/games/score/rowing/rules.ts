import { clamp, type Point } from "../../engine/exact";
import { cue, type Rules, type State } from "../../engine/rules";

/** The oars go in and come out at these points of the stroke's cycle, which runs from 0 to 1. */
export const CATCH = 0.3;
export const FINISH = 0.7;
export const BOAT_Y = 340;
const LEEWAY = 0.27;
const PIXELS_A_METRE = 12;
const CHOKED_AT = 8000;
const PATCH_GAP = 330;

export interface Patch extends Point {
  /** A current speeds the boat up. Anything else is reeds. */
  current: boolean;
}

export interface Rowing extends State {
  x: number;
  course: number;
  speed: number;
  rowed: number;
  cycle: number;
  /** How cleanly the oars went in, from 0 to 1, while they are in the water. */
  grip: number | null;
  /** One try is allowed in each cycle. */
  tried: boolean;
  patches: Patch[];
  nextPatch: number;
}

function cleanness(cycle: number, mark: number): number {
  return clamp(1.2 - (1.2 * Math.abs(cycle - mark)) / LEEWAY, 0, 1);
}

function dip(state: Rowing): void {
  const grip = state.tried ? 0 : cleanness(state.cycle, CATCH);
  if (grip > 0) {
    state.grip = grip;
    state.tried = true;
    cue(state, "dip", state.x, BOAT_Y);
  } else {
    state.speed *= 0.8;
    cue(state, "splash", state.x, BOAT_Y - 70, "Off beat");
  }
}

function lift(state: Rowing, grip: number): void {
  const power = (grip + cleanness(state.cycle, FINISH)) / 2;
  state.speed += 2.3 * power * power;
  state.grip = null;
  if (power > 0.9) cue(state, "perfect", state.x, BOAT_Y - 70, "Perfect");
}

function passPatches(state: Rowing): void {
  if (state.rowed >= state.nextPatch) {
    state.nextPatch += PATCH_GAP;
    const [current, reeds, third] = state.dice.shuffled([90, 180, 270]);
    state.patches = state.patches.filter(({ y }) => y < 600);
    state.patches.push({ x: current, y: -60, current: true }, { x: reeds, y: -60, current: false });
    // Downstream the reeds close in, until the current is the only way through.
    if (state.dice.chance(state.rowed / CHOKED_AT))
      state.patches.push({ x: third, y: -60, current: false });
  }
  for (const patch of state.patches) {
    const meets = patch.y < BOAT_Y && patch.y + state.speed >= BOAT_Y;
    patch.y += state.speed;
    if (meets && Math.abs(patch.x - state.x) < 42) {
      state.speed = patch.current ? state.speed + 1.4 : state.speed * 0.55;
      cue(state, patch.current ? "current" : "reeds", state.x, BOAT_Y);
    }
  }
}

export default {
  init: (start) => ({
    ...start,
    x: 180,
    course: 180,
    speed: 0,
    rowed: 0,
    cycle: 0,
    grip: null,
    tried: false,
    patches: [],
    nextPatch: 150,
  }),

  step(state, input) {
    // The faster the boat, the quicker the stroke that keeps it there.
    state.cycle += 1 / Math.max(24, 54 - state.speed * 3.4);
    if (state.cycle >= 1) {
      state.cycle -= 1;
      state.tried = false;
    }
    if (input.pressed("touch")) dip(state);
    if (input.held("touch")) state.course = clamp(input.x, 80, 280);
    else if (state.grip !== null) lift(state, state.grip);
    state.x += clamp(state.course - state.x, -state.speed, state.speed) * 0.7;
    state.speed *= 0.987;
    passPatches(state);
    state.rowed += state.speed;
    state.score = Math.floor(state.rowed / PIXELS_A_METRE);
  },
} satisfies Rules<Rowing>;
