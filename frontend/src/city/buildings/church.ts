import { around, QUARTER_TURN, spread } from "../kit/arrange";
import { IRON, lamp, PINK, STONE, WHITE, WOOD, YELLOW } from "../kit/paints";
import { arch, beam, disc, post, spire } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { gableFronted } from "./parts/fronts";
import { PAVED } from "./parts/grounds";

export const church: Model = (kit, look) => {
  const roof = look.pick(look.palette.roofs);
  const walls = look.pick([STONE, WHITE]);
  gableFronted(kit, [0, 0, -0.12], [0.4, 0.27, 0.62], walls, roof);
  kit.box([0, 0, 0.24], [0.23, 0.62, 0.23], walls);
  spire(kit, [0, 0.62, 0.24], 0.27, 0.42, roof);
  post(kit, [0, 1, 0.24], 0.2, 0.025, lamp(YELLOW));
  beam(kit, [-0.06, 1.14, 0.24], [0.06, 1.14, 0.24], 0.025, lamp(YELLOW));
  kit.place({ at: [0, 0.44, 0.24] }, () =>
    around(kit, 4, () => arch(kit, [0, 0, 0.119], 0.08, 0.14, IRON)),
  );
  disc(kit, [0, 0.31, 0.359], 0.06, 8, lamp(PINK));
  arch(kit, [0, 0, 0.359], 0.12, 0.19, WOOD);
  kit.flat([0, PAVED, 0.42], 0.16, 0.16, STONE);
  for (const turn of [-QUARTER_TURN, QUARTER_TURN]) {
    kit.place({ at: [0, 0, -0.14], turn }, () => {
      spread(3, 0.34).forEach((x, index) => {
        arch(kit, [x, 0.07, 0.204], 0.08, 0.16, lamp(look.palette.accents[index]));
      });
    });
  }
  tree(kit, look, [-0.32, 0, 0.3]);
};
