import { trainCarriage } from "../../city/props";
import { describe } from "../../town/names";
import { planOf } from "../../town/plan";
import { Course, railwayRoute } from "../../town/routes";
import { driversDesk } from "./cabs";
import { addModel, type Planner, standOn } from "./journey";
import { findLot } from "./sights";
import { Timetable } from "./Timetable";

const CARRIAGE = 0.83;
const PLACES = [-1, 0, 1];
/** The end carriage must not run off the end of the line. */
const BUFFER = CARRIAGE * 1.5;

export const train: Planner = (city) => {
  const route = railwayRoute(city.round, city.tiles.peek());
  const course = new Course(route);
  const platform = planOf(city.round).station.x + 0.5;
  const toStation = { points: route.points.filter(({ x }) => x <= platform), isLoop: false };
  const station = {
    name: describe(city.round, findLot(city.round, "station")).name,
    distance: new Course(toStation).length,
  };
  const east = { name: "East Halt", distance: course.length - BUFFER };
  const west = { name: "West Halt", distance: BUFFER };
  const timetable = new Timetable([station, east, station, west, station], 1.2, 2.5);

  const { palette, pick } = city.look(3);
  const color = pick(palette.accents);
  const carriages = PLACES.map((place) =>
    addModel(city, (kit) => trainCarriage(kit, color, place !== 0)),
  );

  return {
    seconds: timetable.seconds,
    views: {
      outside: { above: 0.15, ahead: 0.2, distance: 2.6, turn: 0.65, dip: 0.36, fov: 50 },
      onBoard: {
        above: 0.17,
        ahead: 1.2,
        distance: 0,
        turn: 0,
        dip: 0.05,
        fov: 65,
        cab: (kit) => driversDesk(kit, color),
      },
    },
    moveTo(seconds) {
      const { distance, isReversing, caption } = timetable.at(seconds);
      PLACES.forEach((place, index) => {
        // A negative wheelbase turns the rear engine round.
        standOn(course, carriages[index], distance + place * CARRIAGE, place < 0 ? -0.5 : 0.5);
      });
      const { position, rotation } = carriages[1];
      return {
        at: position,
        heading: rotation.y + (isReversing ? Math.PI : 0),
        roll: 0.005 * Math.sin(distance * 7),
        caption,
      };
    },
  };
};
