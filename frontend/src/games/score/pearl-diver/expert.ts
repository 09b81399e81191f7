import { distance } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { BREATH, LIFT, type Oyster, type PearlDiver, SURFACE, swimSpeed } from "./rules";

const SPARE_AIR = 55;

export default (() => (state) => {
  const { diver, air, bag, tick } = state;
  if (diver.y <= SURFACE + 4 && air < BREATH - 2) return rest;
  const airFor = (oyster: Oyster): number =>
    distance(diver, oyster) / swimSpeed(bag.length) +
    (oyster.y - SURFACE) / swimSpeed(bag.length + 1);
  const [best] = state.oysters
    .filter((oyster) => oyster.ripe <= tick + 30 && airFor(oyster) + SPARE_AIR < air + 12)
    .sort((one, other) => other.worth - one.worth || airFor(one) - airFor(other));
  const goal = best ?? { x: diver.x, y: 0 };
  const jelly = state.jellies.find(
    (each) => distance(each, diver) < 44 && (each.y - diver.y) * (goal.y - diver.y) > 0,
  );
  if (jelly) return touch(diver.x + Math.sign(diver.x - jelly.x || 1) * 40, diver.y + LIFT);
  return touch(goal.x, goal.y + LIFT);
}) satisfies Player<PearlDiver>;

export const demands: Demands<PearlDiver> = {
  news: (state) => state.bag.length,
  lags: true,
  misjudges: 8,
};
