import { cos, range, sin, TURN } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { type Darts, sweepOf, valueAt } from "./rules";

const BEDS = [
  { x: 0, y: 0 },
  ...range(20).flatMap((wedge) =>
    [108, 134, 82].map((radius) => ({
      x: radius * sin((wedge * TURN) / 20),
      y: -radius * cos((wedge * TURN) / 20),
    })),
  ),
]
  .map((bed) => ({ ...bed, value: valueAt(bed) }))
  .sort((one, other) => other.value - one.value);

export default (() => (state) => {
  if (state.dart || state.swept === 0) return rest;
  const goal = BEDS.find(({ value }) => value <= state.left) ?? BEDS[0];
  const wanted = state.across === null ? goal.x : goal.y;
  return Math.abs(sweepOf(state) - wanted) < 2.9 ? touch(180, 500) : rest;
}) satisfies Player<Darts>;

export const demands: Demands<Darts> = {
  news: (state) => state.thrown,
  study: () => 1.2,
  mistimes: 1.8,
};
