import { distance, type Point } from "../../../games/engine/exact";
import { seconds } from "../../../games/engine/rules";
import type { Demands } from "../../../games/testing/person";
import type { Player } from "../../../games/testing/players";
import { cheapest, PUSHES, push } from "../../kit/pushing";
import { PACK } from "./camp";
import { markOf, markRadius } from "./foes";
import { centreOf, FIRES, FIRST_SOLID, HOME, indexAt, landAt, SIDE, TILES } from "./land";
import { fullHealth, type Taevaria } from "./quest";
import { reachOf } from "./sword";

/** The first step of the shortest walk to a wanted tile. */
function stepTowards(state: Taevaria, isWanted: (index: number) => boolean): Point {
  const start = indexAt(state.x, state.y);
  const firstStep = new Map([[start, start]]);
  for (const [index, first] of firstStep) {
    if (isWanted(index)) return centreOf(first);
    for (const next of [index - 1, index + 1, index - SIDE, index + SIDE]) {
      if (firstStep.has(next) || state.map[next] >= FIRST_SOLID) continue;
      firstStep.set(next, index === start ? next : first);
    }
  }
  return state;
}

function errand(state: Taevaria, isResting: boolean): (index: number) => boolean {
  const isCold = state.fuel < seconds(45);
  const standingOn = (spots: Point[]) => {
    const tiles = spots.map(({ x, y }) => indexAt(x, y));
    return (index: number) => tiles.includes(index);
  };
  if (isCold && state.logs === 0) return (index) => state.map[index] === TILES.log;
  if (isCold || isResting) return standingOn(FIRES);
  const dares = (spot: Point) => landAt(spot) * 2 <= Math.max(state.level, 2);
  const prey = state.foes.filter((foe) => {
    if (foe.lair) return landAt(foe.lair) * 2 + 1 < state.level;
    return dares(foe) && distance(foe, state) < (state.land === 0 && state.level > 1 ? 60 : 150);
  });
  const isFoe = standingOn(prey);
  const wanted = [TILES.ore, TILES.chest];
  if (state.logs < PACK.logs) wanted.push(TILES.log);
  if (state.herbs < PACK.herbs) wanted.push(TILES.herb);
  return (index) => isFoe(index) || (wanted.includes(state.map[index]) && dares(centreOf(index)));
}

export default (() => {
  let isResting = false;
  let goal: Point = HOME;
  return (state) => {
    const share = state.health / fullHealth(state);
    isResting = share < (isResting ? 0.9 : 0.4);
    if (state.tick % 4 === 0) goal = stepTowards(state, errand(state, isResting));
    const way = cheapest(PUSHES, ({ x, y }) => {
      return distance({ x: state.x + x * 4, y: state.y + y * 4 }, goal);
    });
    const rolls = state.foes.some((foe) => {
      if (!foe.attack || foe.wait > 4 || foe.attack === "bump") return false;
      return distance(state, markOf(foe)) < markRadius(foe, foe.attack) + 8;
    });
    const swings = state.foes.some((foe) => distance(state, foe) < reachOf(state));
    return push(way, rolls && "other", swings && "action");
  };
}) satisfies Player<Taevaria>;

export const demands: Demands<Taevaria> = { lags: true };
