import { around, QUARTER_TURN, spread } from "../kit/arrange";
import type { Kit, Point } from "../kit/Kit";
import { BLUE, BRICK, GLOW, lamp, SKY, STONE, WHITE, YELLOW } from "../kit/paints";
import { arch, cable, halfOval, sheet, spire } from "../kit/shapes";
import { car } from "../props/vehicles";
import type { Model } from "./model";
import { clockFace, gableFronted, signboard } from "./parts/fronts";
import { pave, treeRow } from "./parts/grounds";

/** The railway's viaduct runs through along x, with its rails at this height. */
const RAIL_Y = 0.3;

export const station: Model = (kit, look) => {
  const roof = look.pick(look.palette.roofs);
  pave(kit, 2, look.palette.paving);
  around(kit, 2, () => {
    kit.box([0, 0, 0.38], [1.9, RAIL_Y, 0.34], BRICK, STONE);
    for (const x of spread(7, 1.56)) arch(kit, [x, 0, 0.554], 0.16, 0.22, GLOW);
  });
  kit.place({ at: [0, RAIL_Y, 0], turn: QUARTER_TURN }, () => trainShed(kit));
  gableFronted(kit, [0, 0, 0.7], [0.62, 0.56, 0.42], STONE, roof);
  arch(kit, [0, 0, 0.914], 0.42, 0.54, lamp(SKY));
  signboard(kit, "STATION", [0, 0.19, 0.93], 0.09, BLUE);
  kit.box([0.72, 0, 0.74], [0.28, 1.15, 0.28], STONE);
  spire(kit, [0.72, 1.15, 0.74], 0.34, 0.36, roof);
  kit.place({ at: [0.72, 1, 0.74] }, () =>
    around(kit, 4, () => clockFace(kit, [0, 0, 0.144], 0.12)),
  );
  kit.place({ at: [-0.62, 0, 0.78], turn: QUARTER_TURN }, () => car(kit, YELLOW));
  treeRow(kit, look, [0, 0, -0.78], 3, 1.3);
};

/** Open at both ends, so that trains can pass through. */
function trainShed(kit: Kit) {
  const rib = (z: number) => halfOval(1.04, 0.6, 6).map(([x, y]): Point => [x, y, z]);
  const [back, front] = [rib(-0.9), rib(0.9)];
  for (let pane = 1; pane < back.length; pane += 1) {
    sheet(
      kit,
      [back[pane - 1], back[pane], front[pane], front[pane - 1]],
      lamp(pane % 2 ? 0x6fb3d6 : 0x8cc6e0),
    );
  }
  for (const z of spread(6, 1.8)) cable(kit, rib(z), 0.045, WHITE);
}
