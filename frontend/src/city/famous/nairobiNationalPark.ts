import type { Model } from "../buildings/model";
import { cycle } from "../kit/arrange";
import { type Kit, rectangle } from "../kit/Kit";
import { glass, STEEL, WHITE } from "../kit/paints";
import { cone, oval, post } from "../kit/shapes";
import { giraffe } from "../props/animals";
import { acacia } from "../props/trees";
import { car } from "../props/vehicles";
import { GROUND_Y, plot, SAVANNA, SEA } from "./parts";

export const nairobiNationalPark: Model = (kit, { palette }) => {
  plot(kit, SAVANNA);
  // The only national park with a capital's skyline behind its giraffes.
  [0.7, 1.12, 0.84, 1.4, 0.98].forEach((height, index) => {
    kit.box(
      [index * 0.34 - 0.68, 0, -1.5],
      [0.25, height, 0.25],
      glass(cycle(palette.glass, index)),
      WHITE,
    );
  });
  kit.face(oval([0.5, GROUND_Y, 0.9], 0.6, 0.4, 9), SEA);
  for (const [x, z] of [
    [-1.2, -0.55],
    [1.2, -0.5],
  ])
    kit.place({ at: [x, 0, z], scale: 3.2 }, () => acacia(kit, palette.leaves[0]));
  for (const [x, z, scale] of [
    [-0.5, 0.1, 2.6],
    [0.35, -0.3, 2.3],
    [-0.1, 0.55, 1.4],
  ]) {
    kit.place({ at: [x, 0, z], turn: 1.5 + x, scale }, () => giraffe(kit));
  }
  kit.place({ at: [1.25, 0, 0.45], turn: -1 }, () => rhino(kit));
  kit.place({ at: [-0.8, 0, 1.2], turn: 1.9, scale: 2 }, () => car(kit, 0x5f8348));
};

function rhino(kit: Kit) {
  for (const foot of rectangle([0, 0, 0], 0.14, 0.28)) post(kit, foot, 0.12, 0.08, STEEL);
  kit.box([0, 0.1, 0], [0.22, 0.2, 0.4], STEEL);
  kit.box([0, 0.11, 0.28], [0.14, 0.13, 0.18], STEEL);
  cone(kit, [0, 0.24, 0.33], [0.035, 0.14], 4, WHITE);
}
