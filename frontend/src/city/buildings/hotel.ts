import { QUARTER_TURN, spread } from "../kit/arrange";
import { STOREY } from "../kit/Kit";
import { GLOW, lamp, RED, WHITE, water, windows, YELLOW } from "../kit/paints";
import { post } from "../kit/shapes";
import { tree } from "../props/trees";
import { car } from "../props/vehicles";
import type { Model } from "./model";
import { block, signboard } from "./parts/fronts";
import { LAID, parasol, pave } from "./parts/grounds";
import { officeStoreys } from "./parts/towers";

export const hotel: Model = (kit, look) => {
  const { palette, pick } = look;
  const storeys = officeStoreys(look) + 2;
  const height = storeys * STOREY;
  const accent = pick(palette.accents);
  pave(kit, 2, palette.paving);
  block(kit, [0, 0, -0.3], [1.5, height, 0.75], windows(pick(palette.walls)), 0xd9a873);
  for (let floor = 2; floor < storeys; floor += 2)
    kit.box([0, floor * STOREY - 0.02, 0.11], [1.3, 0.04, 0.09], WHITE);
  kit.box([-0.15, height, -0.22], [0.96, 0.03, 0.42], WHITE);
  kit.flat([-0.15, height + 0.036, -0.22], 0.88, 0.34, water(palette.water));
  for (const z of [-0.08, -0.36]) parasol(kit, [0.55, height, z], accent);
  signboard(kit, "HOTEL", [0, height, -0.62], 0.2, accent);
  kit.box([0, 0.18, 0.3], [0.56, 0.04, 0.44], lamp(accent), WHITE);
  for (const x of spread(2, 0.5)) post(kit, [x, 0, 0.48], 0.18, 0.03, YELLOW);
  kit.panel([0, 0, 0.08], 0.5, 0.17, GLOW);
  kit.flat([0, LAID, 0.5], 0.2, 0.85, RED);
  kit.place({ at: [0.35, 0, 0.74], turn: QUARTER_TURN }, () => car(kit, YELLOW));
  for (const x of spread(2, 1.44)) for (const z of [0.38, 0.74]) tree(kit, look, [x, 0, z], 1.15);
};
