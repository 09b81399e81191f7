import type { Model } from "../buildings/model";
import { gabled, portico } from "../buildings/parts/fronts";
import { statue } from "../buildings/parts/grounds";
import { spread } from "../kit/arrange";
import { BRICK, shade, TURF, VERDIGRIS, WHITE, windows } from "../kit/paints";
import { column, dome, post } from "../kit/shapes";
import { broadleaf } from "../props/trees";
import { GROUND_Y, LAWN, plot } from "./parts";

const SANDSTONE = 0xecc690;

export const unionBuildings: Model = (kit, look) => {
  plot(kit, LAWN);
  kit.box([0, 0, -0.35], [3.2, 0.28, 1.3], SANDSTONE, LAWN);
  kit.box([0, 0, 0.5], [2.7, 0.14, 0.4], SANDSTONE, TURF);
  for (const turn of spread(7, 2.4)) {
    kit.place({ at: [0, 0.28, -0.25], turn }, () => {
      gabled(kit, [0, 0, -0.6], [0.3, 0.34, 0.2], shade(SANDSTONE, 0.7), BRICK);
      for (const x of spread(2, 0.1)) post(kit, [x, 0, -0.47], 0.34, 0.035, WHITE);
    });
  }
  for (const side of [-1, 1]) {
    gabled(kit, [side * 1.08, 0.28, -0.15], [0.9, 0.42, 0.45], windows(SANDSTONE), BRICK, 0.15);
    portico(kit, [side * 1.25, 0.28, 0.075], [0.4, 0.3], 4, BRICK);
    kit.box([side * 0.58, 0.28, -0.3], [0.22, 0.75, 0.22], SANDSTONE);
    column(kit, [side * 0.58, 1.03, -0.3], [0.1, 0.18], 8, windows(SANDSTONE));
    dome(kit, [side * 0.58, 1.21, -0.3], [0.13, 0.16], 8, VERDIGRIS);
    for (const x of [0.65, 1.15])
      kit.place({ at: [side * x, 0, 1.15], scale: 1.4 }, () => broadleaf(kit, 0xa98be8));
  }
  kit.flat([0, GROUND_Y, 1.25], 0.4, 1.1, look.palette.paving);
  statue(kit, [0, 0, 1.15], 0.6, 0x8a6a45);
};
