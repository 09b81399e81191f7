import { ring } from "../kit/Kit";
import { RED, WHITE, windows } from "../kit/paints";
import { beam, lathe } from "../kit/shapes";
import type { Model } from "./model";
import { gabled } from "./parts/fronts";
import { pave } from "./parts/grounds";
import { aerial } from "./parts/towers";

const SECTIONS = 5;
const RISE = 0.38;

export const radioMast: Model = (kit, { palette }) => {
  pave(kit, 1, palette.paving);
  const corners = (level: number) => ring([0, level * RISE, 0], 0.33 * 0.64 ** level, 3);
  for (let level = 0; level < SECTIONS; level += 1) {
    const color = level % 2 ? WHITE : RED;
    const above = corners(level + 1);
    corners(level).forEach((corner, leg) => {
      beam(kit, corner, above[leg], 0.034, color);
      beam(kit, corner, above[(leg + 1) % 3], 0.018, color);
    });
  }
  aerial(kit, [0, SECTIONS * RISE, 0], 0.4);
  kit.spinning([0, 1.2, 0], [0, 1, 0], 0.4, () => {
    kit.place({ at: [0, 0, 0.08], tilt: 1.2 }, () =>
      lathe(
        kit,
        [0, 0, 0],
        [
          [0, 0],
          [0.14, 0.08],
          [0, 0.03],
        ],
        8,
        WHITE,
      ),
    );
  });
  gabled(kit, [0.28, 0, 0.3], [0.25, 0.14, 0.2], windows(WHITE), RED);
};
