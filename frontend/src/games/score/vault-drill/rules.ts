import type { Dice } from "../../engine/dice";
import { range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const LAYER = 64;
export const HOT = 0.68;
export const MOST_WATER = 3;
export const STUFF = {
  brick: { pace: 2.4, heat: 0.007, points: 5 },
  concrete: { pace: 1.7, heat: 0.011, points: 7 },
  steel: { pace: 1.2, heat: 0.018, points: 12 },
  pipe: { pace: 2, heat: 0.004, points: 4 },
};

export type Stuff = keyof typeof STUFF;

export interface VaultDrill extends State {
  layers: Stuff[];
  depth: number;
  /** From 0 to 1, where the bit snaps. */
  heat: number;
  water: number;
  bits: number;
  refitting: number;
  drilling: boolean;
}

export function layerAt({ layers, depth }: VaultDrill): Stuff {
  return layers[Math.floor(depth / LAYER)];
}

function layWall(dice: Dice): Stuff[] {
  return range(80).map((layer) => {
    if (layer % 6 === 5) return "pipe";
    if (layer < 2) return "brick";
    return dice.chance(Math.min(0.6, layer * 0.03)) ? "steel" : dice.pick(["brick", "concrete"]);
  });
}

function bore(state: VaultDrill): void {
  const [stuff, layer] = [layerAt(state), Math.floor(state.depth / LAYER)];
  state.heat += STUFF[stuff].heat;
  state.depth +=
    STUFF[stuff].pace * (state.heat > HOT ? 3 * state.heat - 1.1 : 0.3 + state.heat * 0.5);
  if (state.tick % 6 === 0) cue(state, state.heat > HOT ? "scream" : "grind", 180, 220);
  if (Math.floor(state.depth / LAYER) === layer) return;
  award(state, STUFF[stuff].points, "through", 180, 220);
  if (stuff === "pipe") state.water = Math.min(MOST_WATER, state.water + 1);
}

function snap(state: VaultDrill): void {
  state.bits -= 1;
  state.over = state.bits === 0;
  state.heat = 0;
  state.refitting = seconds(1.5);
  cue(state, "snap", 180, 220, "Snapped");
}

export default {
  init: (start) => ({
    ...start,
    layers: layWall(start.dice),
    depth: 0,
    heat: 0,
    water: 2,
    bits: 3,
    refitting: 0,
    drilling: false,
  }),

  step(state, input) {
    state.refitting = Math.max(0, state.refitting - 1);
    state.drilling = input.held("action") && state.refitting === 0;
    if (input.pressed("other") && state.water > 0) {
      state.water -= 1;
      state.heat = Math.max(0, state.heat - 0.3);
      cue(state, "steam", 180, 220);
    }
    if (state.drilling) bore(state);
    else state.heat = Math.max(0, state.heat - 0.012);
    if (state.heat >= 1) snap(state);
  },
} satisfies Rules<VaultDrill>;
