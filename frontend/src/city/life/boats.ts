import { range } from "../../games/engine/exact";
import { planOf } from "../../town/plan";
import { boatRoute, Course, type Waypoint } from "../../town/routes";
import { fromShore } from "../../town/water";
import type { Layer } from "../layer";
import { ferry, sailboat } from "../props";
import { Fleet } from "./Fleet";

const TILES_A_SECOND = 0.3;
const MOST_SAILS = 30;
/** Open water is searched on a grid this coarse, for room to sail a circle. */
const GRID = 3;
const CIRCLE = 0.6;

export const boats: Layer = (city) => {
  const plan = planOf(city.round);
  const { palette, pick } = city.look(4);
  const course = new Course(boatRoute(city.round));
  const ferries = new Fleet(city, 4, (kit) => ferry(kit, pick(palette.accents)));
  const sails = new Fleet(city, MOST_SAILS + 3, (kit) => sailboat(kit, pick(palette.accents)));
  // A mast would not pass under the bridges.
  const onCourse = plan.homeLake ? [ferries, sails, sails, sails] : range(4).map(() => ferries);
  let moorings: Waypoint[] = [];

  function findOpenWater(): void {
    const { focus } = city;
    const line = (middle: number) =>
      range(23).map((step) => (Math.round(middle / GRID) + step - 11) * GRID);
    const spots = line(focus.x).flatMap((x) => line(focus.z).map((z) => ({ x, y: 0, z })));
    const isClear = ({ x, z }: Waypoint) =>
      Math.hypot(x, z) > 12 &&
      (x * 7 + z * 11) % 4 === 0 &&
      fromShore(plan, x, z) < -1.2 &&
      plan.columns.every((column) => Math.abs((x - column) % 20) > 1) &&
      (z > plan.coast || plan.rows.every((row) => Math.abs((z - row) % 20) > 1));
    moorings = spots.filter(isClear).slice(0, MOST_SAILS);
  }

  findOpenWater();
  city.onBuilt(findOpenWater);
  city.onFrame(({ seconds }) => {
    ferries.clear();
    sails.clear();
    onCourse.forEach((fleet, index) => {
      const distance = seconds * TILES_A_SECOND + (course.length * (index + 0.3)) / onCourse.length;
      fleet.put(course.at(distance), course.at(distance + 0.25));
    });
    for (const { x, z } of moorings) {
      const round = (angle: number) => ({
        x: x + CIRCLE * Math.cos(angle),
        y: 0,
        z: z + CIRCLE * Math.sin(angle),
      });
      const angle = seconds * 0.25 + x + z;
      sails.put(round(angle), round(angle + 0.1), 1.3);
    }
  });
};
