import type { Model } from "../buildings/model";
import type { Kit, Point } from "../kit/Kit";
import { IRON, PINK, RED, water } from "../kit/paints";
import { beam, blob, cable, oval, post } from "../kit/shapes";
import { GROUND_Y, grove, plot, SAVANNA } from "./parts";

export const lakeNakuru: Model = (kit, look) => {
  plot(kit, SAVANNA);
  kit.face(oval([0, GROUND_Y, 0.15], 1.6, 1.55, 14), water(0x62c6d9));
  for (let index = 0; index < 20; index += 1) {
    // The golden angle scatters a flock evenly, with no rows.
    const [angle, out] = [index * 2.4, 0.3 * Math.sqrt(index)];
    const at: Point = [out * Math.sin(angle), 0, 0.15 + out * Math.cos(angle)];
    kit.place(
      { at, turn: look.pick([0, Math.PI]) + look.random(), scale: 0.85 + look.random() * 0.4 },
      () => flamingo(kit),
    );
  }
  grove(kit, look, 7);
};

function flamingo(kit: Kit) {
  post(kit, [0, 0, 0], 0.22, 0.014, RED);
  blob(kit, [0, 0.25, 0], [0.085, 0.055], 5, PINK);
  cable(
    kit,
    [
      [0.05, 0.25, 0],
      [0.12, 0.32, 0],
      [0.07, 0.42, 0],
      [0.1, 0.49, 0],
      [0.15, 0.47, 0],
    ],
    0.03,
    PINK,
  );
  beam(kit, [0.15, 0.47, 0], [0.17, 0.42, 0], 0.022, IRON);
}
