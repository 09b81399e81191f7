import { cos, distance, sin } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import { type Snake, STEER } from "./rules";

const LOOK_AHEAD = 16;

/** What it costs to turn one way for some ticks and then run straight. */
function cost(state: Snake, way: number, ticks: number): number {
  const [spot, body] = [{ ...state.head }, state.tail.filter((_, at) => at > 9 && at % 3 === 0)];
  let [heading, danger, nearest] = [state.heading, 0, 999];
  for (let ahead = 0; ahead < LOOK_AHEAD; ahead += 2) {
    if (ahead < ticks) heading += 2 * way * STEER;
    spot.x += 7.5 * cos(heading);
    spot.y += 7.5 * sin(heading);
    const isPricked = state.cacti.some((cactus) => distance(cactus, spot) < 25);
    const isOut = Math.abs(spot.x - 180) > 156 || Math.abs(spot.y - 270) > 246;
    if (isPricked || isOut || body.some((bead) => distance(bead, spot) < 14)) danger += 300;
    for (const fruit of state.fruit) nearest = Math.min(nearest, distance(fruit, spot) + ahead);
  }
  return danger + nearest;
}

export default (() => (state) => {
  const turning = (way: number) => Math.min(...[2, 6, 16].map((ticks) => cost(state, way, ticks)));
  const [left, right, straight] = [turning(-1), turning(1), cost(state, 0, 0)];
  return straight <= Math.min(left, right) ? rest : hold(left < right ? "left" : "right");
}) satisfies Player<Snake>;

export const demands: Demands<Snake> = { news: (state) => state.eaten };
