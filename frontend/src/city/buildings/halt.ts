import { spread } from "../kit/arrange";
import { BEACON, CONCRETE, IRON, lamp, RED, TURF, WHITE, windows, YELLOW } from "../kit/paints";
import { disc, post } from "../kit/shapes";
import type { Model } from "./model";
import { clockFace, doorAndPath, gableFronted } from "./parts/fronts";

export const halt: Model = (kit, { palette, pick }) => {
  const roof = pick(palette.roofs);
  kit.box([0, 0, -0.27], [0.96, 0.06, 0.42], CONCRETE, palette.paving);
  kit.flat([0, 0.066, -0.45], 0.96, 0.03, YELLOW);
  for (const x of spread(3, 0.6)) post(kit, [x, 0.06, -0.27], 0.22, 0.025, WHITE);
  kit.roof([0, 0.28, -0.27], [0.76, 0.07, 0.3], RED, WHITE);
  gableFronted(kit, [-0.125, 0, 0.1], [0.36, 0.26, 0.32], windows(pick(palette.walls)), roof);
  clockFace(kit, [-0.125, 0.32, 0.275], 0.06);
  doorAndPath(kit, [-0.125, 0, 0.26], RED);
  post(kit, [0.42, 0.06, -0.38], 0.4, 0.02, WHITE);
  kit.box([0.42, 0.4, -0.38], [0.06, 0.12, 0.04], IRON);
  disc(kit, [0.42, 0.485, -0.356], 0.022, 6, BEACON);
  disc(kit, [0.42, 0.435, -0.356], 0.022, 6, lamp(TURF));
};
