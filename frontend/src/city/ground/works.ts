/** The town in the join window, when most lots are still going up. */

import { diceAt } from "../../town/chance";
import type { Lot } from "../../town/lot";
import { MODELS } from "../buildings";
import type { Model } from "../buildings/model";
import { rectangle, STOREY } from "../kit/Kit";

export const EARTH = 0xdcb887;
const CONCRETE = 0xe3e0da;
/** Planks, or a tarpaulin. */
const DECKS = [0xe9bd72, 0xf0cf8e, 0x5aa9f0];
const SCAFFOLD = 0xf5a623;
const UNTOUCHED = ["woods", "park", "pond", "billboard", "ferris_wheel", "turbine"];

/** What stands on a lot until the hunt starts, or null if the lot is already finished. */
export function worksOn(round: number, lot: Lot): Model | null {
  const luck = diceAt(round, lot.x, lot.z, 5).next();
  if (lot.size > 1 || UNTOUCHED.includes(lot.kind) || luck < 0.3) return null;
  return luck < 0.4 + lot.bustle / 3 ? MODELS.building_site : frame;
}

const frame: Model = (kit, { stature, random, pick, palette }) => {
  const floors = 1 + Math.floor(random() * 2 + stature * 14);
  const width = 0.5 + 0.15 * random();
  kit.flat([0, 0.004, 0], 0.94, 0.94, EARTH);
  kit.box(
    [0, 0, 0],
    [width - 0.04, STOREY * Math.ceil(floors / 2), width - 0.04],
    pick(palette.walls),
  );
  for (let floor = Math.ceil(floors / 2); floor <= floors; floor += 1) {
    kit.box([0, floor * STOREY, 0], [width, 0.02, width], floor < floors ? CONCRETE : pick(DECKS));
  }
  for (const corner of rectangle([0, 0, 0], width, width)) {
    kit.box(corner, [0.035, (floors + 0.7) * STOREY, 0.035], SCAFFOLD);
  }
  kit.box([0.3, 0, 0.4], [0.2, 0.06, 0.09], pick(palette.roofs));
};
