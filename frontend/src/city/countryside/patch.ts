import { lookOf } from "../buildings/look";
import type { Look } from "../buildings/model";
import { QUARTER_TURN } from "../kit/arrange";
import { type Kit, rectangle } from "../kit/Kit";
import { tree } from "../props/trees";
import { copse, cropField, FIELD_TILES, hedges, herd, meadow } from "./fields";
import { REGIONS } from "./regions";

export const PATCH_TILES = 2 * FIELD_TILES;

/**
 * Four fields round the origin. A field is left out if `isTaken`, asked in the patch's own
 * coordinates, claims any of its tiles; the other fields stay as they were.
 */
export function drawCountryside(
  kit: Kit,
  look: Look,
  isTaken: (x: number, z: number) => boolean = () => false,
) {
  for (const at of rectangle([0, 0, 0], FIELD_TILES, FIELD_TILES)) {
    const own = lookOf(look.palette, look.country, look.random() * 2 ** 31, 0);
    if (rectangle(at, 1, 1).some(([x, , z]) => isTaken(x, z))) continue;
    kit.place({ at, turn: own.pick([0, QUARTER_TURN]) }, () => drawField(kit, own));
  }
}

function drawField(kit: Kit, look: Look) {
  const region = REGIONS[look.country];
  const luck = look.random();
  if (luck < 0.09) region.homestead(kit, look);
  else if (luck < 0.2) herd(kit, look, look.pick(region.animals));
  else if (luck < 0.35) copse(kit, look);
  else if (luck < 0.55) cropField(kit, look, region.crops);
  else if (luck < 0.8) meadow(kit, look, region.crops);
  else tree(kit, look, [look.random() - 0.5, 0, look.random() - 0.5], 1.7);
  if (region.isHedged && luck > 0.35) hedges(kit, look);
}
