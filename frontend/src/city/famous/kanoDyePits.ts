import type { Model } from "../buildings/model";
import { spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import { BLUE, IRON, shade, WHITE, WOOD, water } from "../kit/paints";
import { arch, cable, disc, lathe, oval, spire } from "../kit/shapes";
import { plot } from "./parts";

const CLAY = 0xd08a5b;
const INDIGO = 0x283a96;

export const kanoDyePits: Model = (kit) => {
  plot(kit, 0xe3b683);
  kit.box([0, 0, -1.1], [2.6, 0.5, 0.3], CLAY);
  kit.box([0, 0, -1.08], [0.8, 0.85, 0.44], CLAY);
  arch(kit, [0, 0, -0.855], 0.36, 0.55, IRON);
  for (const x of spread(4, 0.68)) spire(kit, [x, 0.85, -0.92], 0.12, 0.22, CLAY);
  for (const x of spread(12, 2.46)) spire(kit, [x, 0.5, -1.02], 0.13, 0.15, CLAY);
  for (const z of [-0.15, 0.45, 1.05]) {
    spread(z > 1 ? 3 : 4, z > 1 ? 1.3 : 1.95).forEach((x, index) => {
      lathe(
        kit,
        [x, 0, z],
        [
          [0.27, 0],
          [0.23, 0.09],
          [0.18, 0.09],
          [0.18, 0.04],
        ],
        10,
        CLAY,
      );
      kit.face(oval([x, 0.06, z], 0.19, 0.19, 10), water(shade(INDIGO, 0.7 + index * 0.4)));
    });
  }
  for (const side of [-1, 1])
    kit.place({ at: [side * 1.42, 0, 0], turn: -side * 1.1 }, () => dryingCloths(kit));
};

function dryingCloths(kit: Kit) {
  cable(
    kit,
    [
      [-0.55, 0, 0],
      [-0.55, 0.6, 0],
      [0.55, 0.6, 0],
      [0.55, 0, 0],
    ],
    0.03,
    WOOD,
  );
  for (const x of spread(3, 0.68)) {
    kit.box([x, 0.18, 0], [0.28, 0.42, 0.02], INDIGO);
    disc(kit, [x, 0.39, 0.014], 0.1, 8, WHITE);
    disc(kit, [x, 0.39, 0.018], 0.06, 8, BLUE);
  }
}
