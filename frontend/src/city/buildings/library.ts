import { spread } from "../kit/arrange";
import { BLUE, GLOW, STEEL, WHITE, windows } from "../kit/paints";
import { arch } from "../kit/shapes";
import type { Model } from "./model";
import { pave } from "./parts/grounds";

/** Built as a pile of books, with one lying open on top. */
export const library: Model = (kit, { palette }) => {
  pave(kit, 1, palette.paving);
  [0, 0.18, -0.14].forEach((turn, index) => {
    const cover = palette.accents[index];
    kit.place({ at: [0, index * 0.19, -0.03], turn, scale: 1 - index * 0.08 }, () => {
      kit.box([0, 0, 0], [0.78, 0.03, 0.62], cover);
      kit.box([0, 0.03, 0], [0.72, 0.14, 0.56], windows(WHITE));
      kit.box([0, 0.17, 0], [0.78, 0.03, 0.62], cover);
      kit.box([-0.38, 0, 0], [0.04, 0.202, 0.624], cover);
    });
  });
  kit.place({ at: [0, 0.58, 0.05], tilt: 0.6 }, () => {
    for (const side of [-1, 1]) {
      kit.place({ roll: side * 0.25 }, () => {
        kit.box([side * 0.14, 0, -0.08], [0.28, 0.04, 0.36], BLUE, WHITE);
        for (const z of spread(4, 0.22))
          kit.flat([side * 0.14, 0.045, z - 0.08], 0.19, 0.018, STEEL);
      });
    }
  });
  arch(kit, [0, 0, 0.284], 0.16, 0.17, GLOW);
};
