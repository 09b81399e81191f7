/** Finds room in a district for the buildings that it must have. */

import { length } from "../games/engine/exact";
import type { District } from "./District";
import { BUILDINGS, type BuildingKind } from "./kinds";
import { isRoad, isWater, middleOf, spotsOf } from "./lot";
import { HALF_DISTRICT } from "./plan";
import { SUBURB } from "./roads";
import type { Spot } from "./spiral";
import { mayBuildOver } from "./streets";

const SIGHTS = ["mall", "museum", "hotel", "university"] as const;
const OUTSKIRTS = ["solar_farm", "military_camp", "university", "market", "funfair"] as const;
const HIGH_STREET = ["bank", "club", "arcade", "library", "restaurant", "shop"] as const;
const SERVICES = ["clock_tower", "plaza", "hospital", "police", "building_site"] as const;
const UTILITIES = ["fuel_station", "water_tower", "radio_mast", "turbine", "turbine"] as const;
const AMENITIES = ["school", "mosque", "church", "pitch", "playground", "monument"] as const;

/** The biggest go first, before the roads are joined up, because they may take over a street. */
export function placeLandmarks(district: District): void {
  const { dice, plan } = district;
  const place = (kind: BuildingKind, out: number) => put(district, kind, somewhere(district, out));
  if (district.isHome) {
    district.put("station", plan.station);
    place("stadium", 7);
    for (const kind of ["arena", "funfair", "market"] as const) place(kind, 6);
    place(dice.pick(["capitol", "capitol", "mega_mall", "airport"]), 8);
    if (dice.chance(0.5)) place("twin_towers", 1);
    for (const kind of dice.shuffled(SIGHTS).slice(0, 2)) place(kind, 5);
  } else {
    // The districts that touch the first share out the big landmarks, so a town soon has them all.
    const turn = Math.abs(district.column * 3 + district.row + plan.round) % 4;
    place((["airport", "mega_mall", "stadium", "capitol"] as const)[turn], 5);
    if (district.hasDowntown) for (const kind of ["twin_towers", "arena"] as const) place(kind, 3);
    for (const kind of dice.shuffled(SIGHTS).slice(0, 2)) place(kind, 5);
    for (const kind of dice.shuffled(OUTSKIRTS).slice(0, 2)) place(kind, 9);
  }
  placePort(district);
}

export function placeSingles(district: District): void {
  const { dice, middle } = district;
  const place = (kind: BuildingKind, out: number) => put(district, kind, somewhere(district, out));
  const quarter = HALF_DISTRICT / 2;
  for (const x of [middle.x - quarter, middle.x + quarter]) {
    for (const z of [middle.z - quarter, middle.z + quarter]) {
      const block = spotsOf({ x: x - quarter, z: z - quarter, size: HALF_DISTRICT });
      put(district, "billboard", { x, z }, block);
    }
  }
  if (district.hasDowntown) {
    for (const kind of [...HIGH_STREET, "restaurant", "shop"] as const) place(kind, 4.5);
    for (const kind of SERVICES) place(kind, 5.5);
    place("ferris_wheel", 8);
  }
  for (const kind of UTILITIES) place(kind, 12);
  const amenities = dice.shuffled(AMENITIES);
  const neighbourhoods = spotsOf({ x: -1, z: -1, size: 3 })
    .map(({ x, z }) => ({ x: middle.x + x * 7, z: middle.z + z * 7 }))
    .filter((spot) => district.bustleAt(spot) < SUBURB + 0.15);
  neighbourhoods.forEach((spot, index) => {
    put(district, amenities[index % amenities.length], spot);
  });
}

/** A point `out` tiles from the district's middle, in any direction. */
function somewhere({ dice, middle }: District, out: number): Spot {
  const [x, z] = [dice.between(-1, 1), dice.between(-1, 1)];
  const stretch = out / (length(x, z) || 1);
  return { x: middle.x + x * stretch, z: middle.z + z * stretch };
}

function fits(district: District, corner: Spot, size: number): boolean {
  if (size <= 2 && !district.isFree(corner)) return false;
  const givesWay = (spot: Spot) =>
    size > 2 && isRoad(district.at(spot)?.kind) && mayBuildOver(district.plan, spot.x, spot.z);
  return spotsOf({ ...corner, size }).every((spot) => district.isFree(spot) || givesWay(spot));
}

/** Build as near to `wish` as there is room, on a street if possible. */
function put(district: District, kind: BuildingKind, wish: Spot, among = district.spots): void {
  const { size } = BUILDINGS[kind];
  const offStreetPenalty = 4;
  let best: { corner: Spot; facing: number } | undefined;
  let lowestCost = Infinity;
  for (const corner of among) {
    const away = length(corner.x + (size - 1) / 2 - wish.x, corner.z + (size - 1) / 2 - wish.z);
    if (away >= lowestCost || !fits(district, corner, size)) continue;
    const facing = district.sideWith(isRoad, corner, size);
    // Sprawling landmarks leave the middle of a downtown to the towers.
    const sprawl = size > 1 && kind !== "twin_towers" ? 2 * size * size : 0;
    const crowding = sprawl * district.bustleAt(middleOf({ ...corner, size }));
    const cost = away + crowding + (facing === null ? offStreetPenalty : 0);
    if (cost < lowestCost) [best, lowestCost] = [{ corner, facing: facing ?? 0 }, cost];
  }
  if (best) district.put(kind, best.corner, best.facing);
}

function placePort(district: District): void {
  if (district.isHome && district.plan.riverColumn === null) return;
  for (const corner of district.dice.shuffled(district.spots)) {
    const facing = fits(district, corner, 2) ? district.sideWith(isWater, corner, 2) : null;
    if (facing !== null) {
      district.put("port", corner, facing);
      return;
    }
  }
}
