/**
 * What stands where. A lot depends only on the round and its own district, never on the size of
 * the town, so growth moves nothing and any tile costs at most one district's work.
 */

import { District } from "./District";
import { placeLandmarks, placeSingles } from "./landmarks";
import type { Lot } from "./lot";
import { districtIndex, planOf } from "./plan";
import { layGround, linkRoads } from "./roads";
import { type Spot, spotOf } from "./spiral";
import { fillLots } from "./zoning";

/** Enough for the city's window and the ground that it has just left. */
const MOST_KEPT = 64;
const kept = new Map<string, District>();

export function layOut(round: number, column: number, row: number): District {
  const district = new District(planOf(round), column, row);
  layGround(district);
  placeLandmarks(district);
  linkRoads(district);
  placeSingles(district);
  fillLots(district);
  return district;
}

export function lotOn(round: number, spot: Spot): Lot {
  const [column, row] = [districtIndex(spot.x), districtIndex(spot.z)];
  const key = `${round} ${column} ${row}`;
  let district = kept.get(key);
  if (!district) {
    district = layOut(round, column, row);
    if (kept.size >= MOST_KEPT) kept.delete(kept.keys().next().value as string);
    kept.set(key, district);
  }
  const lot = district.at(spot);
  if (!lot) throw new RangeError(`${spot.x}, ${spot.z} is not a tile`);
  return lot;
}

export function lotAt(round: number, tile: number): Lot {
  return lotOn(round, spotOf(tile));
}
