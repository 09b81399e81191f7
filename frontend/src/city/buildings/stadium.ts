import { spread } from "../kit/arrange";
import { rectangle } from "../kit/Kit";
import { CONCRETE, floodlit, GLOW, glass, lamp, shade, TURF, WHITE, YELLOW } from "../kit/paints";
import { beam, oval } from "../kit/shapes";
import type { Model } from "./model";
import { flag, floodlight, footballField, pave, treeRow } from "./parts/grounds";

const SIDES = 24;
const TIERS = 5;

/** The bowl's outline, `out` tiles back from the front row. */
const bowl = (out: number, y: number) => oval([0, y, 0], 1.2 + out, 0.88 + out, SIDES);

export const stadium: Model = (kit, look) => {
  const club = look.pick(look.palette.accents);
  pave(kit, 4, look.palette.paving);
  kit.face(bowl(0.02, 0.01), floodlit(shade(TURF, 0.6)));
  kit.place({ at: [0, 0.005, 0] }, () => footballField(kit, 1.7, 1.08));
  for (let tier = 0; tier < TIERS; tier += 1) {
    const [out, y] = [tier * 0.11, (tier + 1) * 0.1];
    kit.loft(
      [bowl(out, y - 0.1), bowl(out, y)].map((outline) => outline.toReversed()),
      tier ? shade(club, 0.75) : lamp(YELLOW),
    );
    kit.loft([bowl(out + 0.11, y), bowl(out, y)], floodlit(tier % 2 ? WHITE : club));
  }
  kit.loft([bowl(0.44, 0), bowl(0.56, 0.42)], glass(look.pick(look.palette.glass)));
  kit.loft([bowl(0.56, 0.42), bowl(0.58, 0.54)], lamp(club));
  const roof = [bowl(0.68, 0.66), bowl(0.52, 0.78), bowl(0.34, 0.8)];
  kit.loft(roof, WHITE);
  kit.loft(roof.toReversed(), CONCRETE);
  bowl(0.54, 0).forEach((foot, index) => {
    beam(kit, foot, roof[0][index], 0.04, WHITE);
  });
  for (const corner of rectangle([0, 0, 0], 3.3, 2.9)) floodlight(kit, corner, 1.35);
  kit.box([0, 0, 1.48], [0.7, 0.24, 0.3], GLOW, club);
  for (const x of spread(6, 2.4)) flag(kit, [x, 0, 1.8], 0.4, look.pick(look.palette.accents));
  treeRow(kit, look, [0, 0, -1.78], 7, 2.8);
};
