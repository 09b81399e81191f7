import { spread } from "../kit/arrange";
import { SAND, TURF, WHITE, WOOD, water, YELLOW } from "../kit/paints";
import { cone, oval } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { LAID, MARKED, PAVED } from "./parts/grounds";

export const pond: Model = (kit, look) => {
  kit.place({ turn: look.random() * 2 * Math.PI }, () => {
    kit.face(oval([0, PAVED, 0], 0.48, 0.4, 10), SAND);
    kit.face(oval([0, LAID, 0], 0.42, 0.34, 10), water(look.palette.water));
    kit.flat([0.3, 0.04, 0], 0.3, 0.1, WOOD);
    for (const x of spread(3, 0.1))
      cone(kit, [x - 0.2, 0, 0.27], [0.022, 0.17 - x], 3, look.palette.leaves[0]);
    kit.face(oval([-0.28, MARKED, -0.05], 0.05, 0.05, 5), TURF);
    tree(kit, look, [-0.12, 0, -0.34], 0.8);
    kit.spinning([-0.04, LAID, 0], [0, 1, 0], 0.3, () => {
      kit.box([-0.12, 0, 0], [0.045, 0.03, 0.07], WHITE);
      kit.box([-0.12, 0.03, 0.03], [0.026, 0.035, 0.03], YELLOW);
    });
  });
};
