import { spread } from "../kit/arrange";
import { STOREY } from "../kit/Kit";
import { glass, WHITE, windows } from "../kit/paints";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { gabled, gableFronted } from "./parts/fronts";
import { LAID, pave } from "./parts/grounds";
import { officeStoreys } from "./parts/towers";

export const officeCourtyard: Model = (kit, look) => {
  const { palette, pick } = look;
  const height = (officeStoreys(look) - 1) * STOREY;
  const walls = windows(pick(palette.walls));
  const roof = pick(palette.roofs);
  pave(kit, 1, palette.paving);
  kit.flat([0, LAID, 0.12], 0.34, 0.55, palette.grass);
  gabled(kit, [0, 0, -0.3], [0.84, height + STOREY, 0.25], walls, roof, 0.12);
  for (const x of spread(2, 0.62))
    gableFronted(kit, [x, 0, 0.1], [0.22, height, 0.56], walls, roof);
  kit.box([0, STOREY, 0.32], [0.4, STOREY, 0.1], glass(pick(palette.glass)), WHITE);
  tree(kit, look, [0, 0, 0.05]);
};
