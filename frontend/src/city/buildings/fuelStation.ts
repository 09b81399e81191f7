import { QUARTER_TURN } from "../kit/arrange";
import { CONCRETE, GLOW, lamp, RED, STEEL, WHITE } from "../kit/paints";
import { post } from "../kit/shapes";
import { car } from "../props/vehicles";
import type { Model } from "./model";
import { block, signboard } from "./parts/fronts";
import { pave } from "./parts/grounds";

export const fuelStation: Model = (kit, { palette, pick }) => {
  const brand = pick(palette.accents);
  pave(kit, 1, CONCRETE);
  block(kit, [-0.1, 0, -0.32], [0.62, 0.18, 0.24], WHITE, brand);
  kit.panel([-0.1, 0.03, -0.196], 0.5, 0.11, GLOW);
  kit.box([-0.1, 0.32, 0.06], [0.62, 0.05, 0.36], lamp(brand), WHITE);
  for (const x of [-0.28, 0.08]) {
    post(kit, [x, 0, 0.1], 0.32, 0.035, WHITE);
    kit.box([x, 0, 0.2], [0.08, 0.14, 0.06], RED, WHITE);
    kit.panel([x, 0.08, 0.234], 0.055, 0.04, GLOW);
  }
  kit.place({ at: [-0.1, 0, 0.34], turn: QUARTER_TURN }, () => car(kit, pick(palette.accents)));
  post(kit, [0.3, 0, 0.36], 0.58, 0.035, STEEL);
  signboard(kit, "FUEL", [0.3, 0.58, 0.36], 0.085, brand);
};
