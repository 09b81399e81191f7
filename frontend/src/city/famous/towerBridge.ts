import type { Model } from "../buildings/model";
import { around, QUARTER_TURN, spread } from "../kit/arrange";
import { type Point, rectangle } from "../kit/Kit";
import { CONCRETE, IRON, lamp, STEEL, STONE, WHITE, windows, YELLOW } from "../kit/paints";
import { arch, cable, column, cone, post, spire } from "../kit/shapes";
import { crossing, roadway, SLATE } from "./parts";

const STEEL_BLUE = 0x4fb4e0;

export const towerBridge: Model = (kit) => {
  crossing(kit, 0.3);
  roadway(kit, 0.3, 3.7);
  for (const z of spread(2, 0.28)) kit.box([0, 1.25, z], [1, 0.12, 0.08], lamp(STEEL_BLUE), WHITE);
  around(kit, 2, () => {
    column(kit, [0.72, 0, 0], [0.46, 0.26], 6, STEEL, CONCRETE);
    kit.box([0.72, 0.26, 0], [0.44, 1.28, 0.5], windows(STONE));
    spire(kit, [0.72, 1.54, 0], 0.42, 0.5, SLATE);
    cone(kit, [0.72, 1.98, 0], [0.03, 0.16], 4, lamp(YELLOW));
    kit.place({ at: [0.72, 0.36, 0], turn: QUARTER_TURN }, () =>
      around(kit, 2, () => arch(kit, [0, 0, 0.224], 0.32, 0.36, IRON)),
    );
    for (const [x, , z] of rectangle([0.72, 0, 0], 0.44, 0.5)) {
      column(kit, [x, 0.26, z], [0.07, 1.38], 6, WHITE);
      cone(kit, [x, 1.64, z], [0.085, 0.24], 6, SLATE);
    }
    for (const z of spread(2, 0.42)) {
      const chain: Point[] = [
        [0.94, 1.25, z],
        [1.15, 0.85, z],
        [1.38, 0.58, z],
        [1.6, 0.45, z],
        [1.84, 0.6, z],
      ];
      cable(kit, chain, 0.055, STEEL_BLUE);
      for (const [x, y] of chain.slice(1)) post(kit, [x, 0.34, z], y - 0.34, 0.022, WHITE);
    }
  });
};
