import type { Point } from "../../engine/exact";
import { seconds } from "../../engine/rules";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { framing, isWinding, LEAP, LIFT, type Safari, worthOf } from "./rules";

export default (() => {
  let isAiming = false;
  return (state) => {
    if (isAiming || isWinding(state)) {
      isAiming = false;
      return rest;
    }
    const worthAt = (spot: Point): number =>
      state.animals.reduce(
        (sum, animal) =>
          sum +
          worthOf(state, animal) *
            framing(spot, animal) *
            (animal.leapIn <= 0 && animal.leapIn > 3 - LEAP ? 2 : 1),
        0,
      );
    const spareSeconds = (seconds(60) - state.tick) / seconds(state.film);
    const enough = Math.min(36, 8 + spareSeconds * 5);
    const subject = state.animals.find(
      (animal) => Math.abs(animal.x - 180) < 170 && worthAt(animal) >= enough,
    );
    isAiming = subject !== undefined;
    return subject ? touch(subject.x, subject.y + LIFT) : rest;
  };
}) satisfies Player<Safari>;

export const demands: Demands<Safari> = { lags: true, misjudges: 17 };
