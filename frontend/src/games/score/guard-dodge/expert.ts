import { middleOf } from "../../boards/grid";
import { distance, mix, type Point, range } from "../../engine/exact";
import { seconds } from "../../engine/rules";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { BUSHES, GARDEN, type GuardDodge, guardsAt, isLit, paceWith, SACK, VAN } from "./rules";

function isSafe({ thief, carried, tick, phase }: GuardDodge, goal: Point): boolean {
  const ticks = distance(thief, goal) / paceWith(carried);
  for (let ahead = 0; ahead < ticks; ahead += 2) {
    const spot = { x: mix(thief.x, goal.x, ahead / ticks), y: mix(thief.y, goal.y, ahead / ticks) };
    if ([-4, 4].some((off) => isLit(spot, guardsAt(tick + ahead + off, phase)))) return false;
  }
  return true;
}

export default tapping<GuardDodge>(4, (state) => {
  if (!state.hidden) return null;
  const mustLeave = state.carried === SACK || (state.carried > 0 && state.tick > seconds(52));
  const goals = (mustLeave ? [VAN] : state.jewels).map((cell) => middleOf(GARDEN, cell));
  const away = (spot: Point): number => Math.min(...goals.map((goal) => distance(spot, goal)));
  const nearer = [...range(BUSHES), VAN]
    .map((cell) => middleOf(GARDEN, cell))
    .filter((spot) => away(spot) < away(state.thief));
  const detour = (spot: Point): number => 2 * away(spot) + distance(spot, state.thief);
  return (
    nearer.sort((one, other) => detour(one) - detour(other)).find((spot) => isSafe(state, spot)) ??
    null
  );
});

export const demands: Demands<GuardDodge> = { news: (state) => state.hidden, study: () => 0.3 };
