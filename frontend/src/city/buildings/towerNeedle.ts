import { STOREY } from "../kit/Kit";
import { glass, lamp, WHITE } from "../kit/paints";
import { column, cone, lathe } from "../kit/shapes";
import type { Model } from "./model";
import { aerial, podium, towerHeight } from "./parts/towers";

export const towerNeedle: Model = (kit, look) => {
  const height = towerHeight(look);
  podium(kit, look);
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.42, STOREY],
      [0.15, height],
    ],
    6,
    glass(look.pick(look.palette.glass)),
  );
  lathe(
    kit,
    [0, height, 0],
    [
      [0.15, -0.1],
      [0.3, 0.02],
    ],
    8,
    WHITE,
  );
  column(kit, [0, height + 0.02, 0], [0.3, 0.08], 8, lamp(look.pick(look.palette.accents)));
  cone(kit, [0, height + 0.1, 0], [0.3, 0.12], 8, WHITE);
  aerial(kit, [0, height + 0.15, 0], 0.9);
};
