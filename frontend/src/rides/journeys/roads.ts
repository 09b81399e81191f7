/** The bus keeps to the ring road. The car takes a new way through the streets each time. */
import { besidePath } from "../../city/ground/ribbon";
import { pathAcross, ROAD_TOP } from "../../city/ground/roads";
import { laneOf } from "../../city/life/traffic";
import { lotOn } from "../../town/layout";
import { beside, isRoad, type Lot, opposite } from "../../town/lot";
import { planOf } from "../../town/plan";
import { Course, roadRoute, type Waypoint } from "../../town/routes";
import { tileAt } from "../../town/spiral";
import { steeringWheel } from "./cabs";
import { addModel, type Planner, seatIn, standOn } from "./journey";
import { guideTo, STARTING_TILES, stopsRound } from "./sights";
import { Timetable } from "./Timetable";
import { convertible, tourBus } from "./vehicles";

const DRIVE_TILES = 45;
const DRIVE_SECONDS = 42;

export const bus: Planner = (city, rider) => {
  const course = new Course(roadRoute(city.round));
  const timetable = new Timetable(stopsRound(city.round, course, 6), 0.95, 2);
  const lane = laneOf(city.look(0).country);
  const mesh = addModel(city, (kit) => tourBus(kit, rider));
  return {
    seconds: timetable.seconds,
    onRoad: mesh,
    views: {
      outside: { above: 0.2, distance: 0.95, turn: -2 * lane, dip: 0.24, fov: 58 },
      onBoard: { above: 0.27, ahead: -0.1, distance: 0, turn: 0, dip: 0.14, fov: 68 },
    },
    moveTo(seconds) {
      const { distance, caption } = timetable.at(seconds);
      standOn(course, mesh, distance, 0.6);
      mesh.translateX(-lane).translateY(ROAD_TOP);
      return seatIn(mesh, caption, 0.01 * Math.sin(distance * 3));
    },
  };
};

interface Crossing {
  lot: Lot;
  entry: number;
  exit: number;
}

/** A drive of `tiles` that never turns back on itself. It backs out of any dead end it tries. */
function wander(
  round: number,
  lot: Lot,
  entry: number,
  tiles: number,
  random: () => number,
): Crossing[] | null {
  if (tiles === 0) return [];
  const exits = lot.links.filter((side) => side !== entry);
  const first = Math.floor(random() * exits.length);
  for (const exit of [...exits.slice(first), ...exits.slice(0, first)]) {
    const spot = beside(lot, exit);
    const next = lotOn(round, spot);
    if (tileAt(spot) >= STARTING_TILES || !isRoad(next.kind)) continue;
    const rest = wander(round, next, opposite(exit), tiles - 1, random);
    if (rest) return [{ lot, entry, exit }, ...rest];
  }
  return null;
}

export function driveThrough(round: number, lane: number, random: () => number): Course {
  // The ring road is a loop, so there is always a way on from it.
  const { x, z } = roadRoute(round).points[4];
  const start = lotOn(round, { x: Math.round(x), z: Math.round(z) });
  const plan = planOf(round);
  const crossings = wander(round, start, 3, DRIVE_TILES, random) ?? [];
  const points = crossings.flatMap(({ lot, entry, exit }) =>
    [0, 0.2, 0.4, 0.6, 0.8].map((share): Waypoint => {
      const [x, y, z] = besidePath(pathAcross(plan, lot, entry, exit), share, lane, ROAD_TOP);
      return { x, y, z };
    }),
  );
  return new Course({ points, isLoop: false });
}

export const car: Planner = (city, rider) => {
  const course = driveThrough(city.round, laneOf(city.look(0).country), Math.random);
  const nameAt = guideTo(city.round);
  const mesh = addModel(city, (kit) => convertible(kit, rider));
  return {
    seconds: DRIVE_SECONDS,
    onRoad: mesh,
    views: {
      outside: { above: 0.12, distance: 0.5, turn: 0, dip: 0.16, fov: 70 },
      onBoard: {
        above: 0.125,
        ahead: 0,
        distance: 0,
        turn: 0,
        dip: 0.08,
        fov: 75,
        cab: steeringWheel,
      },
    },
    moveTo(seconds) {
      standOn(course, mesh, (course.length * seconds) / DRIVE_SECONDS, 0.3);
      return seatIn(mesh, `Passing ${nameAt(mesh.position)}`);
    },
  };
};
