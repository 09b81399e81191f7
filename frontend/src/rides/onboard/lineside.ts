/** The town's farms stand well back from the railway. A ride fills the gap as it goes. */
import { copse, cropField, FIELD_TILES, hedges, herd } from "../../city/countryside/fields";
import { PATCH_TILES } from "../../city/countryside/patch";
import { REGIONS } from "../../city/countryside/regions";
import type { Kit } from "../../city/kit/Kit";
import { Fleet } from "../../city/life/Fleet";
import { range } from "../../games/engine/exact";
import { diceAt } from "../../town/chance";
import { middleOf, spotsOf } from "../../town/lot";
import { planOf, railZ } from "../../town/plan";
import { haltsOf } from "../../town/routes";
import { radiusOf, type Spot } from "../../town/spiral";
import { fromShore } from "../../town/water";
import type { Stagehand } from "../journeys/journey";

/** Fields to each side of the rider, and of the line. */
const [ALONG, ACROSS] = [14, 3];
const MOST_FIELDS = (2 * ALONG + 1) * (2 * ACROSS + 1);
/** A patch that comes this near the rails is one that the ground leaves bare. */
const VERGE = 0.75;

const snap = (value: number, size: number) => Math.floor(value / size) * size;

/** The least corners of the bare fields beside the line, either side of `x`. */
export function bareFields(round: number, tiles: number, x: number): Spot[] {
  const [plan, radius, halts] = [planOf(round), radiusOf(tiles), haltsOf(round, tiles)];
  const fromRails = (spot: Spot) => Math.abs(spot.z - railZ(plan, spot.x));
  const isFree = (spot: Spot) =>
    Math.max(spot.x + 1, -spot.x) > radius &&
    fromShore(plan, spot.x, spot.z) > 0.7 &&
    fromRails(spot) > (halts.includes(spot.x) ? 1.6 : 0.6);
  const isBare = (corner: Spot) => {
    const patch = {
      x: snap(corner.x, PATCH_TILES),
      z: snap(corner.z, PATCH_TILES),
      size: PATCH_TILES,
    };
    return spotsOf(patch).some((spot) => fromRails(spot) <= VERGE);
  };
  return range(2 * ALONG + 1)
    .flatMap((along) =>
      range(2 * ACROSS + 1).map((across) => ({
        x: snap(x, FIELD_TILES) + (along - ALONG) * FIELD_TILES,
        z: snap(plan.station.z, FIELD_TILES) + (across - ACROSS) * FIELD_TILES,
      })),
    )
    .filter((corner) => isBare(corner) && spotsOf({ ...corner, size: FIELD_TILES }).every(isFree));
}

/** Four pooled meshes in the country's style. Call the result with the rider's place each frame. */
export function lineside(city: Stagehand): (rider: Spot) => void {
  const look = city.look(11);
  const region = REGIONS[look.country];
  const fields = [
    (kit: Kit) => region.homestead(kit, look),
    (kit: Kit) => cropField(kit, look, region.crops),
    (kit: Kit) => copse(kit, look),
    (kit: Kit) => {
      for (const animal of region.animals) herd(kit, look, animal);
      if (region.isHedged) hedges(kit, look);
    },
  ];
  const pools = fields.map((draw) => new Fleet(city, MOST_FIELDS, draw));
  let grownAt = Number.NaN;
  return (rider) => {
    if (snap(rider.x, FIELD_TILES) === grownAt) return;
    grownAt = snap(rider.x, FIELD_TILES);
    for (const pool of pools) pool.clear();
    for (const corner of bareFields(city.round, city.tiles.peek(), rider.x)) {
      const dice = diceAt(city.round, corner.x, corner.z, 12);
      const at = { ...middleOf({ ...corner, size: FIELD_TILES }), y: 0 };
      dice.pick(pools).put(at, { ...at, z: at.z + dice.pick([-1, 1]) });
    }
  };
}
