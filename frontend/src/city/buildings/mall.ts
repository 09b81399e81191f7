import { spread } from "../kit/arrange";
import { CONCRETE, GLOW, glass, lamp, SKY } from "../kit/paints";
import { spire, vault } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { awning, block, signboard } from "./parts/fronts";
import { carPark, pave } from "./parts/grounds";

export const mall: Model = (kit, look) => {
  const { palette, pick } = look;
  const brand = pick(palette.accents);
  pave(kit, 2, palette.paving);
  for (const x of spread(2, 1.12)) {
    block(kit, [x, 0, -0.3], [0.66, 0.36, 1.1], pick(palette.walls), CONCRETE);
    kit.panel([x, 0.02, 0.254], 0.56, 0.14, GLOW);
    awning(kit, [x, 0.22, 0.25], 0.6, 7, pick(palette.accents));
    for (const z of [-0.6, -0.1]) spire(kit, [x, 0.37, z], 0.3, 0.13, lamp(SKY));
  }
  kit.box([0, 0, -0.25], [0.5, 0.48, 1.24], glass(SKY));
  vault(kit, [0, 0.48, -0.25], [0.52, 0.22, 1.26], glass(SKY), brand);
  signboard(kit, "MALL", [0, 0.28, 0.39], 0.16, brand);
  kit.panel([0, 0, 0.375], 0.3, 0.17, GLOW);
  carPark(kit, look, [0, 0, 0.74], 6);
  for (const x of spread(2, 1.6)) tree(kit, look, [x, 0, 0.76]);
};
