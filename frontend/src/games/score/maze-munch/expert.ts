import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import { exits, HOLE, WAYS, type Walker } from "./maze";
import type { PantryRaid } from "./rules";

const NAMES = ["left", "right", "up", "down"] as const;

/** The fewest steps in which any cat could be at each cell. */
function catSteps(cats: Walker[]): Map<number, number> {
  const steps = new Map(cats.map(({ cell, way }) => [cell + way, 0]));
  for (const [cell, count] of steps) {
    for (const way of exits(cell)) if (!steps.has(cell + way)) steps.set(cell + way, count + 1);
  }
  return steps;
}

/** Towards the nearest goal that the mouse can reach first, or else the furthest safe cell. */
function bestWay({ cats, cheese, carried, tick }: PantryRaid, from: number): number {
  const danger = catSteps(cats);
  const isHomeTime = carried > (tick > 2000 ? 5 : 26);
  const routes = new Map(exits(from).map((way) => [from + way, { first: way, steps: 1 }]));
  const room = (way: number): number => danger.get(from + way) ?? 0;
  let [retreat] = exits(from).sort((one, other) => room(other) - room(one));
  for (const [cell, { first, steps }] of routes) {
    if (cell === from || (danger.get(cell) ?? 0) < steps * 0.7 + 1.1) continue;
    // A goal is no good if a cat will be on it a moment later.
    const hasTime = (danger.get(cell) ?? 0) > steps * 0.7 + 2.5;
    if (hasTime && (isHomeTime ? cell === HOLE : cheese[cell])) return first;
    retreat = first;
    for (const way of exits(cell)) {
      if (!routes.has(cell + way)) routes.set(cell + way, { first, steps: steps + 1 });
    }
  }
  return retreat;
}

export default (() => (state) => {
  const { cell, way, share } = state.mouse;
  if (way !== 0 && share < 0.85) return rest;
  const best = bestWay(state, cell + way);
  return hold(NAMES.find((name) => WAYS[name] === best) ?? false);
}) satisfies Player<PantryRaid>;

export const demands: Demands<PantryRaid> = { choosing: 0.3, mistimes: 2, slips: () => 0.18 };
