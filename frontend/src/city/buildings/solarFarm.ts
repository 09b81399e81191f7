import { spread } from "../kit/arrange";
import { rectangle } from "../kit/Kit";
import { STEEL, shade, WHITE, windows, YELLOW } from "../kit/paints";
import { post, sheet } from "../kit/shapes";
import type { Model } from "./model";
import { gabled } from "./parts/fronts";
import { pave } from "./parts/grounds";

export const solarFarm: Model = (kit, { palette }) => {
  pave(kit, 2, shade(palette.grass, 1.12));
  for (const z of spread(4, 1.32)) {
    const panels = z > 0.5 ? 4 : 6;
    for (const x of spread(6, 1.45).slice(0, panels)) {
      post(kit, [x, 0, z], 0.11, 0.025, STEEL);
      kit.place({ at: [x, 0.12, z], tilt: 0.5 }, () => {
        sheet(kit, rectangle([0, 0, 0], 0.27, 0.3), WHITE);
        for (const cell of rectangle([0, 0.005, 0], 0.128, 0.143))
          kit.flat(cell, 0.118, 0.133, 0x2a4fb0);
      });
    }
  }
  gabled(kit, [0.6, 0, 0.68], [0.4, 0.16, 0.28], windows(WHITE), YELLOW);
};
