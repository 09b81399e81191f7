import type { Model } from "../buildings/model";
import { signboard } from "../buildings/parts/fronts";
import { spread } from "../kit/arrange";
import type { Kit, Point } from "../kit/Kit";
import { lettering } from "../kit/lettering";
import { CONCRETE, GLOW, IRON, lamp, PINK, RED, STEEL, TURF, WHITE } from "../kit/paints";
import { cable, extrude, lathe, oval, type Pair, post } from "../kit/shapes";
import { car } from "../props/vehicles";
import { plot, roadway } from "./parts";

const TEAL = 0x3fd0c9;

export const route66Diner: Model = (kit) => {
  plot(kit, 0xebbb80);
  kit.place({ at: [0, -0.03, 1.1] }, () => roadway(kit, 0, 2.9));
  const outline = (y: number, size: number) =>
    oval([0, y, 0], 0.45 * size, 0.45 * size, 12).map(
      ([x, , z]): Point => [x + Math.sign(x) * 0.55 - 0.35, y, z - 0.2],
    );
  kit.loft([outline(0, 1), outline(0.2, 1)], TEAL);
  kit.loft([outline(0.2, 1), outline(0.42, 1)], GLOW);
  kit.loft([outline(0.42, 1.1), outline(0.48, 1.1)], lamp(RED));
  kit.loft([outline(0.48, 1.1), outline(0.6, 0.8)], CONCRETE, WHITE);
  for (const x of spread(7, 1.3)) kit.panel([x - 0.35, 0.2, 0.24], 0.03, 0.22, WHITE);
  kit.panel([-0.35, 0, 0.245], 0.2, 0.38, RED);
  signboard(kit, "DINER", [-0.35, 0.6, -0.1], 0.24, IRON, PINK);
  post(kit, [1.15, 0, 0.35], 1.1, 0.07, STEEL);
  const shield: Pair[] = [
    [0, 0],
    [0.3, 0.14],
    [0.36, 0.4],
    [0.3, 0.72],
    [-0.3, 0.72],
    [-0.36, 0.4],
    [-0.3, 0.14],
  ];
  extrude(kit, [1.15, 1, 0.35], shield, 0.08, RED, lamp(WHITE));
  lettering(kit, "ROUTE", [1.15, 1.55, 0.395], 0.11, IRON);
  lettering(kit, "66", [1.15, 1.18, 0.395], 0.3, IRON);
  kit.place({ at: [0.35, 0, 0.58], turn: 1.3, scale: 1.8 }, () => car(kit, PINK));
  for (const [x, z] of [
    [1.15, -0.9],
    [-1.5, 0.45],
    [-0.4, -1.4],
  ])
    kit.place({ at: [x, 0, z] }, () => cactus(kit));
};

function cactus(kit: Kit) {
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.06, 0],
      [0.06, 0.6],
      [0, 0.66],
    ],
    6,
    TURF,
  );
  cable(
    kit,
    [
      [-0.16, 0.5, 0],
      [-0.16, 0.28, 0],
      [0.16, 0.22, 0],
      [0.16, 0.42, 0],
    ],
    0.07,
    TURF,
  );
}
