import { around } from "../kit/arrange";
import { lettering } from "../kit/lettering";
import { IRON, lamp, STONE, VERDIGRIS, WOOD, windows, YELLOW } from "../kit/paints";
import { extrude, oval, post } from "../kit/shapes";
import type { Model } from "./model";
import { block, portico, signboard } from "./parts/fronts";
import { pave } from "./parts/grounds";

export const bank: Model = (kit, { palette }) => {
  pave(kit, 1, palette.paving);
  block(kit, [0, 0, -0.1], [0.75, 0.56, 0.6], windows(STONE), VERDIGRIS);
  portico(kit, [0, 0, 0.2], [0.66, 0.3], 4, VERDIGRIS);
  signboard(kit, "BANK", [0, 0.55, 0.19], 0.11, 0x1f5f55, YELLOW);
  kit.spinning([0, 0.9, -0.08], [0, 1, 0], 0.8, () => {
    extrude(
      kit,
      [0, 0, 0],
      oval([0, 0, 0], 0.16, 0.16, 10).map(([x, , z]) => [x, -z]),
      0.04,
      lamp(YELLOW),
    );
    around(kit, 2, () => lettering(kit, "M", [0, -0.09, 0.025], 0.18, WOOD));
  });
  post(kit, [0, 0.56, -0.08], 0.2, 0.03, IRON);
};
