import type { Model } from "../buildings/model";
import { gabled, signboard } from "../buildings/parts/fronts";
import { observationWheel } from "../buildings/parts/machines";
import { QUARTER_TURN, spread } from "../kit/arrange";
import { BLUE, BRICK, RED, STONE, VERDIGRIS, WOOD, windows } from "../kit/paints";
import { column, dome, spire } from "../kit/shapes";
import { ferry, sailboat } from "../props/boats";
import { plot, SEA, SQUARE } from "./parts";

export const navyPier: Model = (kit) => {
  plot(kit, SEA);
  kit.box([0, 0, 0], [3.6, 0.1, 1], WOOD, SQUARE);
  kit.place({ at: [0, 0.1, 0] }, () => {
    observationWheel(kit, { hub: [-0.3, 0.95, -0.1], radius: 0.8, radiansASecond: 0.12 }, 14, [
      BLUE,
    ]);
    gabled(kit, [0.7, 0, 0], [0.9, 0.28, 0.45], windows(BRICK), VERDIGRIS);
    column(kit, [1.4, 0, 0], [0.36, 0.3], 10, windows(BRICK));
    dome(kit, [1.4, 0.3, 0], [0.38, 0.3], 10, VERDIGRIS);
    kit.box([-1.5, 0, 0], [0.4, 0.42, 0.7], windows(BRICK), STONE);
    for (const z of spread(2, 0.7)) {
      kit.box([-1.5, 0, z], [0.22, 0.78, 0.22], windows(BRICK));
      spire(kit, [-1.5, 0.78, z], 0.27, 0.2, VERDIGRIS);
    }
    signboard(kit, "NAVY PIER", [-0.3, 0.03, 0.45], 0.14, RED);
  });
  kit.place({ at: [0.6, 0.012, 0.85], turn: QUARTER_TURN, scale: 1.4 }, () => ferry(kit, BLUE));
  kit.place({ at: [-0.6, 0.012, 1.3], turn: 1, scale: 1.3 }, () => sailboat(kit, RED));
};
