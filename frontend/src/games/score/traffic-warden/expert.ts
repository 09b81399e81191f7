import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { PATIENCE, STOP_LINE, spotOf, type TrafficWarden } from "./rules";

export default (() => (state) => {
  const moving = state.cars.find((car) => car.waved && car.along < 30);
  const waiting = state.cars.filter((car) => !car.waved && car.along === STOP_LINE);
  const urgent = waiting.filter((car) => car.waited > PATIENCE / 2);
  const car = (urgent.length > 0 ? urgent : waiting).find(
    (each) => !moving || (each.road + moving.road) % 2 === 0,
  );
  if (!car || state.tick % 2 === 1) return rest;
  const { x, y } = spotOf(car.road, -120);
  return touch(x, y);
}) satisfies Player<TrafficWarden>;

export const demands: Demands<TrafficWarden> = { choosing: 0.65, mistimes: 2, slips: () => 0.04 };
