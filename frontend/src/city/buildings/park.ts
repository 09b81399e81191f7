import { QUARTER_TURN } from "../kit/arrange";
import { SAND, shade, WHITE, WOOD } from "../kit/paints";
import { cone, oval } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { LAID, pave } from "./parts/grounds";

export const park: Model = (kit, look) => {
  const { palette, pick } = look;
  pave(kit, 1, shade(palette.grass, 1.12));
  kit.place({ turn: pick([0, 1, 2, 3]) * QUARTER_TURN }, () => {
    kit.flat([0, LAID, 0], 0.11, 0.98, SAND);
    kit.flat([0.25, LAID, 0], 0.48, 0.11, SAND);
    kit.face(oval([0, LAID, 0], 0.19, 0.19, 6), SAND);
    cone(kit, [0, LAID, 0], [0.11, 0.05], 6, pick(palette.accents), WHITE);
    kit.box([0.28, 0, 0.11], [0.17, 0.05, 0.05], WOOD);
    kit.flat([-0.27, LAID, -0.26], 0.16, 0.2, pick(palette.accents));
    tree(kit, look, [-0.27, 0, 0.24], 1);
    tree(kit, look, [0.28, 0, -0.27], 0.9);
  });
};
