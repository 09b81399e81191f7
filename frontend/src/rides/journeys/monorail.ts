import { Vector3 } from "three";
import { slab, sweep } from "../../city/ground/ribbon";
import type { Kit, Point } from "../../city/kit/Kit";
import { CONCRETE, WHITE } from "../../city/kit/paints";
import { column } from "../../city/kit/shapes";
import { monorailCarriage } from "../../city/props";
import { planOf, railZ } from "../../town/plan";
import { Course, roadRoute } from "../../town/routes";
import { driversDesk } from "./cabs";
import { addModel, type Planner, seatIn, standOn } from "./journey";
import { stopsRound } from "./sights";
import { Timetable } from "./Timetable";

/** Clear of the trains on the viaduct, and of the roofs of houses. */
const BEAM_TOP = 0.85;
const SCALE = 0.75;
const CARRIAGE = 0.78 * SCALE;
const PYLON_SPACING = 2;

/** Above the middle of the ring road, with its corners rounded off. */
export function monorailCourse(round: number): Course {
  const road = new Course(roadRoute(round));
  const count = Math.round(road.length * 4);
  const points = Array.from({ length: count }, (_, step) => {
    const nearby = [-0.6, -0.3, 0, 0.3, 0.6].map((off) =>
      road.at((road.length * step) / count + off),
    );
    const sum = nearby.reduce((total: Vector3, point) => total.add(point), new Vector3());
    return sum.divideScalar(nearby.length).setY(BEAM_TOP);
  });
  return new Course({ points, isLoop: true });
}

export function drawTrack(kit: Kit, round: number): void {
  const [course, plan] = [monorailCourse(round), planOf(round)];
  const path = (share: number): Point => {
    const { x, y, z } = course.at(share * course.length);
    return [x, y, z];
  };
  const section = [...slab(0.06, -0.06, 0), [-0.03, -0.06] as const];
  sweep(kit, path, Math.round(course.length * 3), section, WHITE);
  for (let distance = 1; distance < course.length; distance += PYLON_SPACING) {
    const { x, z } = course.at(distance);
    const isOnRailway = Math.abs(z - railZ(plan, x)) < 0.4;
    if (!isOnRailway) column(kit, [x, 0, z], [0.028, BEAM_TOP - 0.05], 4, CONCRETE);
  }
}

export const monorail: Planner = (city) => {
  const course = monorailCourse(city.round);
  const timetable = new Timetable(stopsRound(city.round, course, 3), 1.5, 2);
  const [color] = city.look(0).palette.accents;
  const carriages = [true, false, true].map((isEngine) =>
    addModel(city, (kit) =>
      kit.place({ scale: SCALE }, () => monorailCarriage(kit, color, isEngine)),
    ),
  );
  return {
    seconds: timetable.seconds,
    views: {
      outside: { above: 0.1, ahead: -0.3, distance: 2.1, turn: -0.5, dip: 0.34, fov: 55 },
      onBoard: {
        above: 0.13,
        ahead: 0.26,
        distance: 0,
        turn: 0,
        dip: 0.04,
        fov: 64,
        cab: (kit) => driversDesk(kit, color),
      },
    },
    moveTo(seconds) {
      const { distance, caption } = timetable.at(seconds);
      carriages.forEach((carriage, index) => {
        standOn(course, carriage, distance - index * CARRIAGE, index === 2 ? -0.4 : 0.4);
      });
      return seatIn(carriages[0], caption);
    },
  };
};
