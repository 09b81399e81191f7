import { around } from "../kit/arrange";
import { SKY, STEEL, WHITE } from "../kit/paints";
import { beam, column, cone, lathe, post } from "../kit/shapes";
import type { Model } from "./model";
import { aerial } from "./parts/towers";

export const waterTower: Model = (kit, look) => {
  const color = look.pick(look.palette.accents);
  around(kit, 4, () => {
    beam(kit, [0.26, 0, 0.26], [0.17, 0.7, 0.17], 0.04, STEEL);
    for (const side of [-1, 1])
      beam(kit, [side * 0.25, 0.08, 0.25], [-side * 0.19, 0.58, 0.19], 0.016, STEEL);
  });
  post(kit, [0, 0, 0], 0.62, 0.06, WHITE);
  lathe(
    kit,
    [0, 0.58, 0],
    [
      [0, 0],
      [0.3, 0.12],
      [0.3, 0.44],
    ],
    10,
    SKY,
  );
  column(kit, [0, 0.8, 0], [0.306, 0.1], 10, WHITE);
  cone(kit, [0, 1.02, 0], [0.35, 0.18], 10, color);
  aerial(kit, [0, 1.17, 0], 0.12);
};
