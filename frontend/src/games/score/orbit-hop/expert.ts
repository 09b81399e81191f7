import { distance, range } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { headingOf, LONGEST_FLIGHT, type PlanetHopper, placeOf, shipAt } from "./rules";

export default (() => (state) => {
  if (state.flight) return rest;
  const [ship, heading, next] = [shipAt(state), headingOf(state), state.planets[1]];
  const arrives = range(LONGEST_FLIGHT).some((age) => {
    const spot = { x: ship.x + heading.x * age, y: ship.y + heading.y * age };
    return distance(spot, placeOf(next, state.tick + age)) < next.orbit / 2.5;
  });
  return arrives ? touch(180, 500) : rest;
}) satisfies Player<PlanetHopper>;

export const demands: Demands<PlanetHopper> = { news: (state) => state.planets[0].number };
