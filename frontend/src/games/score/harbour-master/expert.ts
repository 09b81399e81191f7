import { distance, mix, type Point, range } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { BERTHS, type Boat, type Harbour, SPEEDS, TOO_CLOSE } from "./rules";

const LOOK_AHEAD = range(30).map((step) => step * 7);
const DETOURS: Point[] = [70, 180, 290].flatMap((x) => [170, 275, 380].map((y) => ({ x, y })));

/** Where a boat will be, or null once its route is over. */
function forecast(boat: Boat, route: Point[], ticks: number): Point | null {
  let from: Point = boat;
  let left = ticks * SPEEDS[boat.kind];
  for (const to of route) {
    const leg = distance(from, to);
    if (left < leg) return { x: mix(from.x, to.x, left / leg), y: mix(from.y, to.y, left / leg) };
    left -= leg;
    from = to;
  }
  return null;
}

function isSafe(boat: Boat, route: Point[], boats: Boat[]): boolean {
  return LOOK_AHEAD.every((ticks) => {
    const spot = forecast(boat, route, ticks);
    return boats.every((other) => {
      const there = other !== boat && forecast(other, other.route, ticks);
      return !spot || !there || distance(spot, there) > TOO_CLOSE + 14;
    });
  });
}

export default (() => {
  let stroke: Point[] = [];
  return ({ boats, tick }) => {
    const boat =
      tick % 8 === 0 && boats.find((each) => !each.cleared && Math.abs(each.x - 180) < 185);
    if (boat) {
      const berth = BERTHS[boat.kind];
      const routes = [[berth], ...DETOURS.map((detour) => [detour, berth])];
      const route = routes.find((each) => isSafe(boat, each, boats));
      stroke = route ? [boat, ...route] : [];
    }
    const spot = stroke.shift();
    return spot ? touch(spot.x, spot.y) : rest;
  };
}) satisfies Player<Harbour>;

export const demands: Demands<Harbour> = { choosing: 1.8, misjudges: 6 };
