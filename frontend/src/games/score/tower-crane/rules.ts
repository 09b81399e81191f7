import { clamp, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const HOOK_Y = 230;
export const YARD_X = 70;
export const GRAVITY = 0.7;
/** How hard the cable pulls the load back under the trolley, and how little the swing fades. */
export const SPRING = 0.012;
const DAMPING = 0.012;
const TROLLEY_SPEED = 5;
const LIVES = 4;

export interface TowerCrane extends State {
  trolley: number;
  load: Point & { vx: number; vy: number };
  phase: "slung" | "carried" | "falling" | "landed";
  landedAt: number;
  pad: Point & { half: number };
  wind: number;
  placed: number;
  lives: number;
}

function sling({ dice }: State, placed: number): Omit<TowerCrane, keyof State | "lives"> {
  return {
    trolley: YARD_X,
    load: { x: YARD_X, y: HOOK_Y, vx: 0, vy: 0 },
    phase: "slung",
    landedAt: 0,
    pad: { x: dice.whole(190, 290), y: dice.whole(330, 400), half: Math.max(22, 46 - placed * 2) },
    wind: dice.between(-1, 1) * Math.min(0.06, placed * 0.01),
    placed,
  };
}

function land(state: TowerCrane): void {
  const { load, pad } = state;
  const error = Math.abs(load.x - pad.x) / pad.half;
  if (error > 1 && load.y < 470) return;
  state.phase = "landed";
  state.landedAt = state.tick;
  if (error > 1 || load.y > pad.y + 20) {
    state.lives -= 1;
    cue(state, "smash", load.x, load.y, "Smashed");
    return;
  }
  load.y = pad.y;
  state.placed += 1;
  const calm = Math.max(0, 8 - Math.abs(load.vx) * 3);
  award(
    state,
    Math.round(3 + 7 * (1 - error) + calm),
    calm > 5 ? "gentle" : "thud",
    load.x,
    load.y - 40,
  );
}

export default {
  init: (start) => ({ ...start, ...sling(start, 0), lives: LIVES }),

  step(state, input) {
    const { load, phase } = state;
    if (phase === "landed") {
      state.over = state.lives === 0;
      if (state.tick > state.landedAt + seconds(0.8))
        Object.assign(state, sling(state, state.placed));
    } else if (phase === "falling") {
      load.vy += GRAVITY;
      load.vx += state.wind;
      load.x += load.vx;
      load.y += load.vy;
      if (load.y >= state.pad.y) land(state);
    } else if (input.held("touch")) {
      state.phase = "carried";
      state.trolley += clamp(
        clamp(input.x, YARD_X, 340) - state.trolley,
        -TROLLEY_SPEED,
        TROLLEY_SPEED,
      );
      load.vx += (state.trolley - load.x) * SPRING - load.vx * DAMPING + state.wind;
      load.x += load.vx;
    } else if (phase === "carried") {
      // Lifting the finger over the yard is a change of mind, and drops nothing.
      state.phase = load.x < YARD_X + 30 ? "slung" : "falling";
      if (state.phase === "falling") cue(state, "unhook", load.x, load.y);
    }
  },
} satisfies Rules<TowerCrane>;
