import { spread } from "../kit/arrange";
import { STOREY } from "../kit/Kit";
import { CONCRETE, GLOW, glass, WHITE, windows } from "../kit/paints";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { block } from "./parts/fronts";
import { pave } from "./parts/grounds";
import { officeStoreys } from "./parts/towers";

export const officeSlab: Model = (kit, look) => {
  const { palette, pick } = look;
  const height = (officeStoreys(look) + 1) * STOREY;
  const accent = pick(palette.accents);
  pave(kit, 1, palette.paving);
  block(kit, [0, 0, -0.1], [0.75, height, 0.5], glass(pick(palette.glass)));
  for (const x of spread(2, 0.75))
    kit.box([x, 0, -0.1], [0.06, height + 0.04, 0.54], windows(pick(palette.walls)), WHITE);
  kit.box([0, 0, 0.17], [0.14, height + 0.1, 0.1], accent);
  kit.box([0.15, height, -0.15], [0.2, 0.07, 0.16], CONCRETE);
  kit.box([0, 0, 0.26], [0.3, 0.11, 0.14], GLOW, accent);
  tree(kit, look, [0.33, 0, 0.34], 0.8);
};
