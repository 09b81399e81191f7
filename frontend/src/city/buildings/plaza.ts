import { around } from "../kit/arrange";
import { WHITE, WOOD } from "../kit/paints";
import { cone } from "../kit/shapes";
import { streetLamp } from "../props/streetLamp";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { fountain, LAID, pave } from "./parts/grounds";

export const plaza: Model = (kit, look) => {
  const { palette, pick } = look;
  pave(kit, 1, palette.paving);
  cone(kit, [0, LAID, 0], [0.4, 0], 12, pick(palette.walls), WHITE);
  fountain(kit, [0, 0, 0], 0.24, palette.water);
  around(kit, 2, () => {
    tree(kit, look, [0.34, 0, -0.34], 0.85);
    kit.place({ at: [0.38, 0, 0.38] }, () => streetLamp(kit));
    kit.box([0, 0, 0.42], [0.2, 0.045, 0.05], WOOD);
  });
};
