import type { Model } from "../buildings/model";
import { gabled } from "../buildings/parts/fronts";
import { flag } from "../buildings/parts/grounds";
import { spread } from "../kit/arrange";
import { rectangle, ring } from "../kit/Kit";
import { BRICK, IRON, RED, SAND, STONE, shade, WHITE, WOOD, windows } from "../kit/paints";
import { arch, column, dome, oval } from "../kit/shapes";
import { sailboat } from "../props/boats";
import { tree } from "../props/trees";
import { battlements, cannon, LAWN, plot, SEA } from "./parts";

const CORAL = 0xe6b274;

export const fortJesus: Model = (kit, look) => {
  plot(kit, SEA);
  kit.loft([oval([0, 0, 0], 1.85, 1.6, 12), oval([0, 0.1, 0], 1.75, 1.5, 12)], SAND, LAWN);
  for (const z of spread(2, 1.3)) battlements(kit, [0, 0.1, z], [1.8, 0.5, 0.2], CORAL);
  for (const x of spread(2, 1.9)) battlements(kit, [x, 0.1, 0], [0.2, 0.5, 1.1], CORAL);
  for (const [x, , z] of rectangle([0, 0, 0], 2, 1.4)) {
    kit.loft(
      [
        ring([x, 0.1, z], 0.55, 4, 0.2 * Math.sign(x * z)),
        ring([x, 0.72, z], 0.4, 4, 0.2 * Math.sign(x * z)),
      ],
      shade(CORAL, 0.85),
      STONE,
    );
    column(kit, [x * 1.2, 0.7, z], [0.08, 0.16], 6, CORAL);
    dome(kit, [x * 1.2, 0.86, z], [0.09, 0.08], 6, WHITE);
    cannon(kit, [x * 0.94, 0.72, z + 0.1]);
  }
  arch(kit, [0, 0.1, 0.755], 0.24, 0.36, IRON);
  gabled(kit, [-0.15, 0.1, -0.25], [0.9, 0.5, 0.34], windows(0xf0a58c), BRICK, 0.15);
  tree(kit, look, [0.5, 0.1, 0.15], 2.2);
  flag(kit, [0, 0.6, 0.65], 0.6, RED);
  kit.place({ at: [0.5, 0.012, 1.7], turn: 1.7 }, () => sailboat(kit, WOOD));
};
