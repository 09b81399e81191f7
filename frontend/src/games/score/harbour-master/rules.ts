import { clamp, distance, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const BERTHS: Point[] = [
  { x: 70, y: 84 },
  { x: 290, y: 84 },
  { x: 180, y: 468 },
];
export const SPEEDS = [1.25, 1, 1.55];
export const CRASHES = 3;
export const TOO_CLOSE = 25;
const GRIP = 42;
const BERTH_REACH = 36;
const ROUTE_STEP = 12;
const MOST_WAYPOINTS = 80;
const MOST_BOATS = 7;

export interface Boat extends Point {
  /** Also the number of its berth. */
  kind: number;
  /** The direction of travel, one pixel long. */
  course: Point;
  route: Point[];
  /** Its route ends at its berth. */
  cleared: boolean;
}

export interface Harbour extends State {
  boats: Boat[];
  guided: Boat | null;
  crashes: number;
  nextBoat: number;
}

function admit(state: Harbour): void {
  const side = state.dice.pick([-1, 1]);
  const spot = { x: 180 + side * 205, y: state.dice.whole(170, 410) };
  if (state.boats.some((boat) => distance(boat, spot) < 110)) return;
  const kind = state.dice.whole(0, 2);
  state.boats.push({ ...spot, kind, course: { x: -side, y: 0 }, route: [], cleared: false });
  state.nextBoat = state.tick + seconds(Math.max(1.3, 3.8 - state.tick / seconds(20)));
  cue(state, "horn", spot.x, spot.y);
}

function take(state: Harbour, finger: Point): void {
  const [nearest] = [...state.boats].sort(
    (one, other) => distance(one, finger) - distance(other, finger),
  );
  if (!nearest || distance(nearest, finger) > GRIP) return;
  nearest.route = [];
  nearest.cleared = false;
  state.guided = nearest;
}

function extend(state: Harbour, boat: Boat, finger: Point): void {
  const berth = BERTHS[boat.kind];
  const last = boat.route[boat.route.length - 1];
  if (distance(finger, berth) < BERTH_REACH) {
    boat.route.push(berth);
    boat.cleared = true;
    state.guided = null;
    cue(state, "cleared", berth.x, berth.y);
  } else if (last ? distance(last, finger) > ROUTE_STEP : distance(boat, finger) > GRIP) {
    if (boat.route.length < MOST_WAYPOINTS)
      boat.route.push({ x: finger.x, y: clamp(finger.y, 70, 480) });
  }
}

function steam(boat: Boat): void {
  const { route, course } = boat;
  if (route.length > 0) {
    const gap = distance(boat, route[0]);
    if (gap < 4) route.shift();
    else boat.course = { x: (route[0].x - boat.x) / gap, y: (route[0].y - boat.y) / gap };
  } else {
    if ((boat.x - 180) * Math.sign(course.x) > 165) course.x *= -1;
    if ((boat.y - 275) * Math.sign(course.y) > 195) course.y *= -1;
  }
  boat.x += boat.course.x * SPEEDS[boat.kind];
  boat.y += boat.course.y * SPEEDS[boat.kind];
}

function retire(state: Harbour, ...gone: Boat[]): void {
  state.boats = state.boats.filter((boat) => !gone.includes(boat));
  if (state.guided && gone.includes(state.guided)) state.guided = null;
}

function settle(state: Harbour): void {
  const { boats } = state;
  for (let index = 0; index < boats.length; index += 1) {
    const boat = boats[index];
    if (boat.cleared && boat.route.length === 0) {
      award(state, 1, "moored", boat.x, boat.y);
      retire(state, boat);
      return;
    }
    for (let other = 0; other < index; other += 1) {
      if (Math.abs(boat.y - boats[other].y) > TOO_CLOSE || distance(boat, boats[other]) > TOO_CLOSE)
        continue;
      cue(state, "crash", boat.x, boat.y, "Crash!");
      state.crashes += 1;
      state.over = state.crashes === CRASHES;
      retire(state, boat, boats[other]);
      return;
    }
  }
}

export default {
  init: (start) => ({ ...start, boats: [], guided: null, crashes: 0, nextBoat: 0 }),

  step(state, input) {
    if (state.tick >= state.nextBoat && state.boats.length < MOST_BOATS) admit(state);
    if (input.pressed("touch")) take(state, input);
    else if (!input.held("touch")) state.guided = null;
    else if (state.guided) extend(state, state.guided, input);
    for (const boat of state.boats) steam(boat);
    settle(state);
  },
} satisfies Rules<Harbour>;
