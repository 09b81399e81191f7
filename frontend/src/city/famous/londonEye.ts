import type { Model } from "../buildings/model";
import { gabled } from "../buildings/parts/fronts";
import { QUARTER_TURN, radiating, spread } from "../kit/arrange";
import type { Point } from "../kit/Kit";
import { BRICK, lamp, RED, SKY, STONE, WHITE, windows } from "../kit/paints";
import { beam, blob } from "../kit/shapes";
import { ferry } from "../props/boats";
import { plot, SEA, SQUARE } from "./parts";

export const londonEye: Model = (kit) => {
  plot(kit, SEA);
  kit.box([0, 0, -0.6], [3, 0.08, 1.3], STONE, SQUARE);
  gabled(kit, [0.2, 0.08, -1], [2, 0.34, 0.36], windows(STONE), BRICK, 0.15);
  const hub: Point = [0, 1.62, 0.2];
  for (const x of spread(2, 1.1)) beam(kit, [x, 0, -0.6], [0, hub[1], 0], 0.1, WHITE);
  beam(kit, [0, hub[1], -0.1], [0, hub[1], 0.32], 0.18, WHITE);
  kit.spinning(hub, [0, 0, 1], 0.06, () => {
    radiating(kit, 24, () => {
      beam(kit, [0, 0, 0], [0, 1.36, 0], 0.012, WHITE);
      beam(kit, [-0.18, 1.35, 0], [0.18, 1.35, 0], 0.04, lamp(0xffd0e4));
      beam(kit, [-0.165, 1.23, 0], [0.165, 1.23, 0], 0.025, WHITE);
      kit.place({ at: [0, 1.44, 0], tilt: QUARTER_TURN }, () =>
        blob(kit, [0, 0, 0], [0.075, 0.13], 6, lamp(SKY)),
      );
    });
  });
  kit.place({ at: [0.3, 0.012, 1.2], turn: QUARTER_TURN, scale: 1.3 }, () => ferry(kit, RED));
};
