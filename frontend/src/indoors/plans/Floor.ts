import { distance, type Fixture, findFixture, fixturesOf, type Plan, type Point } from "./plan";

export const STEP = 0.5;
const DOORWAY = 2;
const ELBOW_ROOM = 0.2;
const EYE_HEIGHT = 1.5;
/** How far to the right the camera is, for each metre towards it. */
const VIEW_SLANT = 0.45;
// Straight steps come first, so that a route zigzags only where it must.
const NEIGHBOURS = [-STEP, 0, STEP]
  .flatMap((x) => [-STEP, 0, STEP].map((z) => ({ x, z })))
  .sort((one, other) => Math.hypot(one.x, one.z) - Math.hypot(other.x, other.z));

const keyOf = ({ x, z }: Point): string => `${x} ${z}`;

/** From the front, where the camera starts, tall furniture hides whoever is close behind it. */
function hides({ x, z, size, footprint }: Fixture, at: Point): boolean {
  const behind = z - at.z;
  const aside = Math.abs(x - at.x - behind * VIEW_SLANT);
  return size[1] > EYE_HEIGHT && behind > 0 && behind < size[1] && aside < footprint.x / 2 + STEP;
}

export function nearest<Place extends Point>(places: Iterable<Place>, to: Point): Place {
  return [...places].reduce((best, each) =>
    distance(each, to) < distance(best, to) ? each : best,
  );
}

/** Where in a room one can stand, and how to walk there round the furniture. */
export class Floor {
  readonly door: Point;
  /** Every point on a half-metre grid that can be reached from the door. */
  readonly points: Point[];
  /** Those in plain view: clear of the furniture, the walls, the dancers and the doorway. */
  readonly open: Point[];
  private readonly clear = new Map<string, Point>();

  constructor(plan: Plan) {
    const solid = fixturesOf(plan).filter((fixture) => !fixture.flat);
    const [right, front] = plan.size.map((metres) => metres / 2 - STEP);
    for (let x = -right; x <= right; x += STEP) {
      for (let z = -front; z <= front; z += STEP) {
        const isBlocked = solid.some(
          (each) =>
            Math.abs(x - each.x) < each.footprint.x / 2 + ELBOW_ROOM &&
            Math.abs(z - each.z) < each.footprint.z / 2 + ELBOW_ROOM,
        );
        if (!isBlocked) this.clear.set(keyOf({ x, z }), { x, z });
      }
    }
    this.door = nearest(this.clear.values(), { x: 0.5, z: front - 1 });
    this.points = [...this.flood(this.door).keys()];
    const danceFloor = findFixture(plan, "dance_floor");
    this.open = this.points.filter(
      (at) =>
        distance(at, this.door) > DOORWAY &&
        !(danceFloor && distance(at, danceFloor) < danceFloor.size[0] / 2) &&
        NEIGHBOURS.every((step) => this.beside(at, step)) &&
        !solid.some((fixture) => hides(fixture, at)),
    );
  }

  /** The points to walk through, ending as near to `to` as one can stand. */
  route(from: Point, to: Point): Point[] {
    const onwards = this.flood(nearest(this.points, to));
    const route: Point[] = [];
    let at: Point | undefined = nearest(this.points, from);
    for (; at; at = onwards.get(at)) route.push(at);
    return route;
  }

  /** For each point that connects with `goal`, the next point on the way there. */
  private flood(goal: Point): Map<Point, Point | undefined> {
    const onwards = new Map<Point, Point | undefined>([[goal, undefined]]);
    for (const at of onwards.keys()) {
      for (const step of NEIGHBOURS) {
        const next = this.beside(at, step);
        if (next && !onwards.has(next) && !this.cutsCorner(at, next)) onwards.set(next, at);
      }
    }
    return onwards;
  }

  private beside(at: Point, step: Point): Point | undefined {
    return this.clear.get(keyOf({ x: at.x + step.x, z: at.z + step.z }));
  }

  private cutsCorner(from: Point, to: Point): boolean {
    const corners = [
      { x: from.x, z: to.z },
      { x: to.x, z: from.z },
    ];
    return corners.some((corner) => !this.clear.has(keyOf(corner)));
  }
}
