import type { Demands } from "../../testing/person";
import { type Player, touch } from "../../testing/players";
import { BODY, gapAt, type LaserHall, LIFT } from "./rules";

export default (() =>
  ({ thief, beams, gems, tick, steering }) => {
    if (!steering) return touch(180, 510);
    const beam = beams.find(({ y }) => y < thief.y + BODY + 2);
    if (!beam) return touch(thief.x, LIFT);
    const jewel = gems.find(({ y }) => y > beam.y);
    if (jewel && thief.y > beam.y + BODY) return touch(jewel.x, jewel.y + LIFT);
    const gap = gapAt(beam, tick + 5);
    const linedUp = Math.abs(thief.x - gap) < 16 || thief.y < beam.y + BODY + 3;
    return touch(gap, beam.y + (linedUp ? -26 : 20) + LIFT);
  }) satisfies Player<LaserHall>;

export const demands: Demands<LaserHall> = {
  news: (state) => state.hall,
  study: () => 0.8,
  lags: true,
  misjudges: 6,
};
