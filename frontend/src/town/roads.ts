/** Lays a district's water, railway and roads. */

import type { District } from "./District";
import { beside, isRoad, type Lot, type LotKind, opposite, SIDES } from "./lot";
import { railZ } from "./plan";
import type { Spot } from "./spiral";
import { isAvenue, isStreet } from "./streets";
import { roadHeight, waterAt } from "./water";

/** Below this much bustle a street is a winding lane, and lots are houses with gardens. */
export const SUBURB = 0.22;
const TRACKSIDE = 0.72;
const SWAY = 0.17;

export function layGround(district: District): void {
  for (const spot of district.spots) {
    const kind = groundAt(district, spot);
    if (kind) district.put(kind, spot);
  }
}

function groundAt(district: District, spot: Spot): LotKind | null {
  const { plan } = district;
  const { x, z } = spot;
  const water = waterAt(plan, x, z);
  if (!isStreet(plan, x, z)) {
    return water ?? (Math.abs(z - railZ(plan, x)) < TRACKSIDE ? "railway" : null);
  }
  if (water) return water === "river" ? "bridge" : "causeway";
  const isQuiet = district.bustleAt(spot) < SUBURB && roadHeight(plan, x, z) === 0;
  return isQuiet && !isAvenue(plan, x) ? "lane" : "road";
}

/** Join up the streets that the landmarks left, then wind the lanes and add the closes. */
export function linkRoads(district: District): void {
  const roads = district.spots.flatMap((spot) => district.at(spot) ?? []);
  const streets = roads.filter((lot) => isRoad(lot.kind));
  const carriesOn = (next: Spot) =>
    district.holds(next)
      ? isRoad(district.at(next)?.kind)
      : isStreet(district.plan, next.x, next.z);
  for (const street of streets) {
    street.links = [...SIDES.keys()].filter((side) => carriesOn(beside(street, side)));
  }
  for (const street of streets) digClose(district, street);
  for (const street of streets) wind(district, street);
}

function isStraightLane(lot: Lot | undefined): lot is Lot {
  return lot?.kind === "lane" && lot.links.length === 2 && opposite(lot.links[0]) === lot.links[1];
}

/** A short dead end that curls into a block. */
function digClose(district: District, street: Lot): void {
  if (!isStraightLane(street) || !district.dice.chance(0.3)) return;
  const inwards = (street.links[0] + district.dice.pick([1, 3])) % 4;
  const onwards = district.dice.pick(street.links);
  const first = beside(street, inwards);
  const second = beside(first, inwards);
  const third = beside(second, onwards);
  const surroundings = [second, third].flatMap((spot) =>
    SIDES.map((_, side) => beside(spot, side)),
  );
  if (!surroundings.every((spot) => district.isFree(spot))) return;
  street.links.push(inwards);
  district.put("lane", first).links = [opposite(inwards), inwards];
  district.put("lane", second).links = [opposite(inwards), onwards];
  district.put("lane", third).links = [opposite(onwards)];
}

function wind(district: District, lane: Lot): void {
  if (!isStraightLane(lane)) return;
  const forwards = Math.min(...lane.links);
  const next = district.at(beside(lane, forwards));
  if (!isStraightLane(next)) return;
  const sway = (lane.x + lane.z) % 2 === 0 ? SWAY : -SWAY;
  lane.sway[1] = sway;
  next.sway[0] = sway;
}
