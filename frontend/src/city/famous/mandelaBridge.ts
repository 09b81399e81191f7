import type { Model } from "../buildings/model";
import { cycle, spread } from "../kit/arrange";
import { BLUE, CONCRETE, IRON, lamp, RED, SKY, TURF, WHITE, YELLOW } from "../kit/paints";
import { beam, column } from "../kit/shapes";
import { trainCarriage } from "../props/vehicles";
import { GROUND_Y, plot, roadway } from "./parts";

export const mandelaBridge: Model = (kit) => {
  plot(kit, 0xbdb2a3);
  roadway(kit, 0.42, 3.7);
  // It crosses a railway yard, not a river.
  spread(5, 1.3).forEach((x, track) => {
    for (const rail of spread(2, 0.12)) kit.flat([x + rail, GROUND_Y, 0], 0.025, 3.4, IRON);
    for (const z of [0, 0.8])
      kit.place({ at: [x, GROUND_Y, z + (track % 3) * 0.6 - 0.9] }, () =>
        trainCarriage(kit, track % 2 ? BLUE : YELLOW, z > 0),
      );
  });
  for (const [x, height] of [
    [-0.95, 1.9],
    [1, 1.4],
  ]) {
    beam(kit, [x, height - 0.15, -0.24], [x, height - 0.15, 0.24], 0.06, WHITE);
    for (const z of spread(2, 0.48)) {
      column(kit, [x, 0, z], [0.055, height], 6, WHITE, WHITE);
      column(kit, [x, height, z], [0.055, 0.12], 6, lamp(SKY), WHITE);
      spread(8, 1.7).forEach((out, stay) => {
        beam(
          kit,
          [x, height - 0.05, z],
          [x + out, 0.48, z * 0.8],
          0.018,
          lamp(cycle([RED, YELLOW, TURF, BLUE], stay)),
        );
      });
    }
  }
  for (const x of spread(2, 3.5)) kit.box([x, 0, 0], [0.2, 0.42, 0.5], CONCRETE);
};
