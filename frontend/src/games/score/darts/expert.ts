import { cos, range, sin, TURN } from "../../engine/exact";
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
].sort((one, other) => valueAt(other) - valueAt(one));

export default (() => {
  let goal = BEDS[0];
  return (state) => {
    if (state.dart) return rest;
    if (state.swept === 0) {
      goal = BEDS.find((bed) => valueAt(bed) <= state.left) ?? goal;
      return rest;
    }
    const wanted = state.across === null ? goal.x : goal.y;
    return Math.abs(sweepOf(state) - wanted) < 2.8 ? touch(180, 500) : rest;
  };
}) satisfies Player<Darts>;
