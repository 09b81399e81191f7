import { QUARTER_TURN, spread } from "../kit/arrange";
import { BLUE, GLOW, STONE, windows, YELLOW } from "../kit/paints";
import { arch, spire } from "../kit/shapes";
import { bus } from "../props/vehicles";
import type { Model } from "./model";
import { clockFace, gabled, gableFronted } from "./parts/fronts";
import { flag, LAID, pave } from "./parts/grounds";

export const school: Model = (kit, { palette, pick }) => {
  const roof = pick(palette.roofs);
  pave(kit, 1, palette.paving);
  gabled(kit, [0, 0, -0.22], [0.84, 0.28, 0.34], windows(0xe8926b), roof);
  gableFronted(kit, [0, 0, -0.14], [0.26, 0.42, 0.42], STONE, roof);
  clockFace(kit, [0, 0.33, 0.074], 0.075);
  arch(kit, [0, 0, 0.074], 0.12, 0.17, BLUE);
  kit.box([0, 0.52, -0.1], [0.09, 0.11, 0.09], GLOW);
  spire(kit, [0, 0.63, -0.1], 0.15, 0.12, roof);
  kit.place({ at: [0.2, 0, 0.35], turn: QUARTER_TURN }, () => bus(kit, YELLOW));
  spread(4, 0.24).forEach((z, index) => {
    kit.flat([-0.2, LAID, 0.28 + z], index % 2 ? 0.14 : 0.07, 0.07, palette.accents[index]);
  });
  flag(kit, [-0.4, 0, 0.36], 0.45, pick(palette.accents));
};
