import { directory } from "../../town/directory";
import type { BuildingKind } from "../../town/kinds";
import { isHouse, type Lot, middleOf } from "../../town/lot";
import { describe } from "../../town/names";
import type { Course } from "../../town/routes";
import type { Spot } from "../../town/spiral";
import type { Stop } from "./Timetable";

/** Rides keep to the tiles that every town starts with. */
export const STARTING_TILES = 400;

/** A lot of the first of these kinds that the starting town has. */
export function findLot(round: number, ...kinds: BuildingKind[]): Lot {
  const lots = directory(round, STARTING_TILES);
  const [lot] = kinds.flatMap((kind) => lots.filter((each) => each.kind === kind).reverse());
  if (!lot) throw new Error(`Town ${round} has no ${kinds.join(" or ")}.`);
  return lot;
}

/** Answers with the name of the nearest place worth pointing at. */
export function guideTo(round: number): (spot: Spot) => string {
  const sights = directory(round, STARTING_TILES)
    .filter(({ kind }) => !isHouse(kind) && !["billboard", "woods", "turbine"].includes(kind))
    .map((lot) => ({ ...middleOf(lot), name: describe(round, lot).name }));
  return ({ x, z }) => {
    const away = (sight: Spot) => Math.hypot(sight.x - x, sight.z - z);
    return sights.reduce((best, sight) => (away(sight) < away(best) ? sight : best)).name;
  };
}

/** Evenly spaced round a loop and back to the first, each named after what stands beside it. */
export function stopsRound(round: number, course: Course, count: number): Stop[] {
  const nameAt = guideTo(round);
  return Array.from({ length: count + 1 }, (_, stop) => {
    const distance = 2 + (course.length * stop) / count;
    return { distance, name: nameAt(course.at(distance)) };
  });
}
