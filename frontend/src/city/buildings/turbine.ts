import { QUARTER_TURN, radiating } from "../kit/arrange";
import { BEACON, CONCRETE, RED, WHITE } from "../kit/paints";
import { column, cone, lathe, sheet } from "../kit/shapes";
import type { Model } from "./model";

export const turbine: Model = (kit, { random }) => {
  const height = 1.2 + random() * 0.3;
  column(kit, [0, 0, 0], [0.13, 0.04], 6, CONCRETE, CONCRETE);
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.06, 0],
      [0.028, height],
    ],
    6,
    WHITE,
  );
  kit.box([0, height - 0.04, -0.02], [0.08, 0.08, 0.18], WHITE);
  cone(kit, [0, height + 0.04, -0.07], [0.02, 0.04], 3, BEACON);
  kit.spinning([0, height, 0.09], [0, 0, -1], 1 + random() * 0.5, () => {
    kit.place({ tilt: QUARTER_TURN }, () => cone(kit, [0, -0.02, 0], [0.05, 0.09], 6, RED));
    radiating(kit, 3, () => {
      sheet(
        kit,
        [
          [-0.015, 0, 0],
          [0.07, 0.13, 0],
          [0.02, 0.4, 0],
          [-0.015, 0.4, 0],
        ],
        WHITE,
      );
      sheet(
        kit,
        [
          [-0.015, 0.4, 0],
          [0.02, 0.4, 0],
          [-0.01, 0.5, 0],
        ],
        RED,
      );
    });
  });
};
