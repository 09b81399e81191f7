import { spread } from "../kit/arrange";
import { BLUE, BRICK, RED, WHITE, YELLOW } from "../kit/paints";
import { lathe } from "../kit/shapes";
import type { Model } from "./model";
import { floodlight, footballField, MARKED, pave } from "./parts/grounds";

export const pitch: Model = (kit, { random }) => {
  pave(kit, 1, BRICK);
  footballField(kit, 0.8, 0.6);
  for (const x of spread(2, 0.76)) floodlight(kit, [x, 0, -0.4], 0.45);
  kit.box([0, 0, -0.4], [0.44, 0.05, 0.08], WHITE, BLUE);
  for (const kitColor of [RED, YELLOW]) {
    for (const z of spread(5, 0.46)) {
      lathe(
        kit,
        [(random() - 0.5) * 0.6, MARKED, z],
        [
          [0, 0],
          [0.024, 0.055],
          [0, 0.085],
        ],
        3,
        kitColor,
      );
    }
  }
};
