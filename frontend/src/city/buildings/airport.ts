import { around, QUARTER_TURN, spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import {
  ASPHALT,
  BLUE,
  CONCRETE,
  GLOW,
  glass,
  IRON,
  lamp,
  RED,
  SKY,
  STEEL,
  WHITE,
  YELLOW,
} from "../kit/paints";
import { cone, lathe, spire, vault } from "../kit/shapes";
import { plane } from "../props/flying";
import type { Model } from "./model";
import { signboard } from "./parts/fronts";
import { carPark, LAID, MARKED, PAVED } from "./parts/grounds";

export const airport: Model = (kit, look) => {
  const { palette, pick } = look;
  kit.flat([0, PAVED, 0.6], 3.9, 2.7, CONCRETE);
  kit.place({ at: [0, 0, -1.4] }, () => runway(kit));
  for (const x of spread(2, 3)) kit.flat([x, PAVED, -0.9], 0.36, 0.4, CONCRETE);
  kit.box([-0.3, 0, 1.05], [2.25, 0.32, 0.62], glass(SKY));
  for (const x of spread(4, 1.74))
    vault(kit, [x - 0.3, 0.32, 1.05], [0.58, 0.17, 0.76], WHITE, lamp(SKY));
  signboard(kit, "AIRPORT", [-0.3, 0.16, 1.44], 0.12, BLUE);
  for (const x of [-1.1, 0.2]) {
    kit.box([x + 0.14, 0.08, 0.55], [0.1, 0.09, 0.42], WHITE);
    kit.flat([x, LAID, -0.1], 0.025, 1.2, YELLOW);
    kit.place({ at: [x, 0, 0.05] }, () => plane(kit, pick(palette.accents)));
  }
  kit.place({ at: [0.7, 0.2, -1.4], turn: QUARTER_TURN, tilt: -0.22 }, () =>
    plane(kit, pick(palette.accents)),
  );
  vault(kit, [1.42, 0, 0], [0.85, 0.42, 0.8], STEEL, WHITE);
  kit.panel([1.42, 0, 0.404], 0.5, 0.26, IRON);
  kit.place({ at: [1.4, 0, 1.2] }, () => controlTower(kit));
  carPark(kit, look, [-0.3, 0, 1.74], 9);
};

function runway(kit: Kit) {
  kit.flat([0, LAID, 0], 3.9, 0.7, ASPHALT);
  for (const x of spread(8, 2.7)) kit.flat([x, MARKED, 0], 0.2, 0.035, WHITE);
  around(kit, 2, () => {
    for (const z of spread(5, 0.48)) kit.flat([1.74, MARKED, z], 0.28, 0.06, WHITE);
    for (const x of spread(11, 3.7)) spire(kit, [x, 0, 0.39], 0.05, 0.05, GLOW);
  });
}

function controlTower(kit: Kit) {
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.19, 0],
      [0.1, 0.9],
      [0.22, 1.02],
    ],
    8,
    WHITE,
  );
  lathe(
    kit,
    [0, 1.02, 0],
    [
      [0.21, 0],
      [0.26, 0.15],
    ],
    8,
    lamp(0x4fa8d8),
  );
  cone(kit, [0, 1.17, 0], [0.29, 0.08], 8, RED);
  kit.spinning([0, 1.25, 0], [0, 1, 0], 2, () => kit.box([0, 0, 0], [0.24, 0.07, 0.02], WHITE));
}
