import { spread } from "../kit/arrange";
import { IRON, lamp, PINK, RED, SKY, WHITE, YELLOW } from "../kit/paints";
import { beam, blob, column, cone } from "../kit/shapes";
import type { Model } from "./model";
import { signboard } from "./parts/fronts";
import { pave } from "./parts/grounds";

/** The roof is a giant games console. */
export const arcade: Model = (kit, { palette }) => {
  pave(kit, 1, palette.paving);
  kit.box([0, 0, -0.05], [0.8, 0.36, 0.64], 0x3d56d6, YELLOW);
  signboard(kit, "ARCADE", [0, 0.19, 0.28], 0.12, IRON, 0x5ff5ff);
  spread(4, 0.54).forEach((x, index) => {
    kit.panel([x, 0.03, 0.274], 0.14, 0.13, lamp(palette.accents[index]));
  });
  cone(kit, [-0.18, 0.36, -0.05], [0.14, 0.07], 6, IRON);
  beam(kit, [-0.18, 0.38, -0.05], [-0.23, 0.66, -0.05], 0.05, WHITE);
  blob(kit, [-0.235, 0.72, -0.05], [0.12, 0.12], 7, lamp(RED));
  column(kit, [0.12, 0.36, 0.07], [0.085, 0.05], 8, IRON, lamp(PINK));
  column(kit, [0.26, 0.36, -0.14], [0.085, 0.05], 8, IRON, lamp(SKY));
};
