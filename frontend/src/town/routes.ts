/** Paths for trains, road vehicles and boats. A tile's middle is at its own (x, z), and y is up. */

import { cos, length, mix, range, sin, TURN } from "../games/engine/exact";
import { lotOn } from "./layout";
import { isRoad } from "./lot";
import { HALF_DISTRICT, planOf, RAIL_HEIGHT, railZ } from "./plan";
import { radiusOf, type Spot } from "./spiral";
import { riverX, roadHeight, waterAt } from "./water";

export interface Waypoint extends Spot {
  y: number;
}

/** Points at most half a tile apart. A loop's last point leads back to its first. */
export interface Route {
  points: Waypoint[];
  isLoop: boolean;
}

const STEP = 0.25;
const HALT_DISTANCE = 7;
/** A ride across a megacity would take all hour, so its halts are inside the town. */
const FURTHEST_HALT = 60;
/** How far from the middle of the road traffic keeps. */
export const LANE_OFFSET = 0.12;

function steps(from: number, to: number): number[] {
  const count = Math.ceil(Math.abs(to - from) / STEP);
  return range(count).map((step) => mix(from, to, step / count));
}

/** The x of the halt at each end of the line, out in the fields. */
export function haltsOf(round: number, tiles: number): [number, number] {
  const plan = planOf(round);
  const firstDry = (direction: number) => {
    let x = direction * (radiusOf(tiles) + HALT_DISTANCE);
    while (waterAt(plan, x, railZ(plan, x) - 1)) x += direction;
    return x;
  };
  return [firstDry(-1), firstDry(1)];
}

/** From one halt, through the grand station, to the other. */
export function railwayRoute(round: number, tiles: number): Route {
  const plan = planOf(round);
  const [west, east] = haltsOf(round, tiles);
  const along = steps(Math.max(west, -FURTHEST_HALT), Math.min(east, FURTHEST_HALT));
  return { points: along.map((x) => ({ x, y: RAIL_HEIGHT, z: railZ(plan, x) })), isLoop: false };
}

/** The widest circuit of the starting town, along the middle of the road. */
export function roadRoute(round: number): Route {
  const plan = planOf(round);
  const [north, south] = [plan.rows[0], plan.rows[3]];
  const open = plan.columns.filter((x) =>
    range(south - north).every((down) => isRoad(lotOn(round, { x, z: north + down }).kind)),
  );
  const [west, east] = [open[0], open[open.length - 1]];
  const spots = [
    ...steps(west, east).map((x) => ({ x, z: north })),
    ...steps(north, south).map((z) => ({ x: east, z })),
    ...steps(east, west).map((x) => ({ x, z: south })),
    ...steps(south, north).map((z) => ({ x: west, z })),
  ];
  const points = spots.map(followLane(round)).map(({ x, z }) => {
    return { x, y: roadHeight(plan, x, z), z };
  });
  return { points, isLoop: true };
}

/** How far a lane lies off the middle of its tile, `along` from 0 at its low end to 1. */
export function swayAt([from, to]: readonly [number, number], along: number): number {
  return mix(from, to, along * along * (3 - 2 * along));
}

function followLane(round: number): (spot: Spot) => Spot {
  return ({ x, z }) => {
    const lot = lotOn(round, { x: Math.round(x), z: Math.round(z) });
    return lot.links.includes(1)
      ? { x, z: z + swayAt(lot.sway, x - lot.x + 0.5) }
      : { x: x + swayAt(lot.sway, z - lot.z + 0.5), z };
  };
}

/** Round the lake, or down the river and back. */
export function boatRoute(round: number): Route {
  const plan = planOf(round);
  const lake = plan.homeLake;
  if (lake) {
    const points = range(48).map((step) => ({
      x: lake.x + 0.58 * lake.across * cos((TURN * step) / 48),
      y: 0,
      z: lake.z + 0.55 * lake.deep * sin((TURN * step) / 48),
    }));
    return { points, isLoop: true };
  }
  const end = HALF_DISTRICT + 4;
  const keepingTo = (bank: number) => (z: number) => {
    const apart = Math.min(0.22, (end - Math.abs(z)) / 2);
    return { x: riverX(plan, z) + bank * apart, y: 0, z };
  };
  const points = [...steps(-end, end).map(keepingTo(1)), ...steps(end, -end).map(keepingTo(-1))];
  return { points, isLoop: true };
}

/** Measures a route once, and then says where something is after any distance along it. */
export class Course {
  readonly length: number;
  private readonly points: Waypoint[];
  private readonly distances = [0];

  constructor(private readonly route: Route) {
    this.points = route.isLoop ? [...route.points, route.points[0]] : route.points;
    this.points.slice(1).forEach(({ x, z }, index) => {
      const last = this.points[index];
      this.distances.push(this.distances[index] + length(x - last.x, z - last.z));
    });
    this.length = this.distances[this.distances.length - 1];
  }

  /** A loop goes round again; any other route stops at its ends. */
  at(distance: number): Waypoint {
    const laps = this.route.isLoop ? Math.floor(distance / this.length) : 0;
    const along = Math.min(Math.max(distance - laps * this.length, 0), this.length);
    const next = Math.max(
      1,
      this.distances.findIndex((reached) => reached >= along),
    );
    const [start, end] = [this.distances[next - 1], this.distances[next]];
    const [from, to, share] = [
      this.points[next - 1],
      this.points[next],
      (along - start) / (end - start),
    ];
    return {
      x: mix(from.x, to.x, share),
      y: mix(from.y, to.y, share),
      z: mix(from.z, to.z, share),
    };
  }
}
