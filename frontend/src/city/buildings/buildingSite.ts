import { QUARTER_TURN, spread } from "../kit/arrange";
import { rectangle } from "../kit/Kit";
import { BRICK, CONCRETE, GLOW, IRON, RED, SAND, STEEL, WHITE, YELLOW } from "../kit/paints";
import { cone, post } from "../kit/shapes";
import type { Model } from "./model";
import { pave } from "./parts/grounds";
import { truss } from "./parts/machines";

export const buildingSite: Model = (kit, { palette, random }) => {
  pave(kit, 1, palette.soil);
  for (const floor of [0, 1]) {
    for (const corner of rectangle([0.14, floor * 0.18, 0.04], 0.44, 0.5))
      post(kit, corner, 0.24, 0.04, STEEL);
    kit.box([0.14, (floor + 1) * 0.18 - 0.03, 0.04], [0.52, 0.03, 0.58], CONCRETE);
  }
  kit.box([0.2, 0.36, -0.12], [0.3, 0.12, 0.16], BRICK);
  cone(kit, [-0.3, 0, 0.26], [0.14, 0.13], 5, SAND);
  spread(6, 0.75).forEach((x, index) => {
    kit.panel([x, 0, 0.46], 0.15, 0.07, index % 2 ? WHITE : RED);
  });
  kit.place({ at: [-0.22, 0, -0.2], roll: QUARTER_TURN }, () =>
    truss(kit, [0, 0, 0], 1, 0.09, YELLOW),
  );
  kit.spinning([-0.26, 1, -0.2], [0, 1, 0], 0.15 + random() * 0.2, () => {
    truss(kit, [-0.2, 0.04, 0], 0.9, 0.07, YELLOW);
    kit.box([0, -0.06, 0], [0.12, 0.1, 0.1], GLOW, YELLOW);
    kit.box([-0.17, -0.03, 0], [0.1, 0.12, 0.08], STEEL);
    post(kit, [0.58, -0.25, 0], 0.3, 0.01, IRON);
    kit.box([0.58, -0.28, 0], [0.05, 0.035, 0.26], RED);
  });
};
