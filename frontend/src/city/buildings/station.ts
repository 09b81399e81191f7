import { around, QUARTER_TURN, spread } from "../kit/arrange";
import type { Kit, Point } from "../kit/Kit";
import { ASPHALT, BLUE, glass, lamp, SKY, STONE, WHITE, windows, YELLOW } from "../kit/paints";
import { arch, cable, halfOval, spire, vault } from "../kit/shapes";
import { car } from "../props/vehicles";
import type { Model } from "./model";
import { clockFace, gabled, gableFronted, signboard } from "./parts/fronts";
import { LAID, pave } from "./parts/grounds";

export const station: Model = (kit, look) => {
  const roof = look.pick(look.palette.roofs);
  pave(kit, 2, look.palette.paving);
  kit.place({ at: [0, 0, -0.4], turn: QUARTER_TURN }, () => trainShed(kit));
  gabled(kit, [0, 0, 0.3], [1.5, 0.28, 0.34], windows(0xe39a72), roof);
  gableFronted(kit, [0, 0, 0.34], [0.56, 0.42, 0.46], STONE, roof);
  arch(kit, [0, 0, 0.574], 0.38, 0.42, lamp(SKY));
  signboard(kit, "STATION", [0, 0.15, 0.6], 0.08, BLUE);
  kit.box([0.76, 0, 0.36], [0.26, 1, 0.26], STONE);
  spire(kit, [0.76, 1, 0.36], 0.32, 0.34, roof);
  kit.place({ at: [0.76, 0.85, 0.36] }, () =>
    around(kit, 4, () => clockFace(kit, [0, 0, 0.134], 0.11)),
  );
  kit.place({ at: [-0.6, 0, 0.78], turn: QUARTER_TURN }, () => car(kit, YELLOW));
};

function trainShed(kit: Kit) {
  vault(kit, [0, 0.14, 0], [1.04, 0.54, 1.8], lamp(0x86bfdc), glass(SKY));
  for (const z of spread(6, 1.8)) {
    const rib = halfOval(1.06, 0.55, 6).map(([x, y]): Point => [x, y + 0.14, z]);
    cable(kit, [[0.53, 0, z], ...rib, [-0.53, 0, z]], 0.04, WHITE);
  }
  kit.flat([0, LAID, 0], 0.5, 1.9, ASPHALT);
}
