import { angleOf, cos, distance, type Point, sin, wrapped } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, touch } from "../../testing/players";
import { BANK_RADIUS, drive, NO_GO, type Sailing } from "./rules";

const CLOSE_HAULED = NO_GO + 0.19;

export default (() => {
  let tack = 1;
  return ({ boat, buoy, wind, banks }) => {
    const direct = wrapped(angleOf(buoy.x - boat.x, buoy.y - boat.y) - wind);
    const canFetch = Math.abs(direct) > CLOSE_HAULED - 0.05;
    if (canFetch) tack = Math.sign(direct);
    else if (Math.abs(boat.x - 180) > 140) tack = Math.sign(180 - boat.x);
    const best = canFetch ? direct : tack * CLOSE_HAULED;
    const ahead = (offWind: number, reach: number): Point => ({
      x: boat.x + cos(wind + offWind) * reach,
      y: boat.y + sin(wind + offWind) * reach,
    });
    const clear = [0, 0.4, -0.4, 0.8, -0.8, 1.2]
      .map((swerve) => best + swerve * tack)
      .find((offWind) => {
        const spot = ahead(offWind, 36);
        return (
          drive(wrapped(offWind)) > 0.5 &&
          banks.every((bank) => distance(bank, spot) > BANK_RADIUS + 4)
        );
      });
    const { x, y } = ahead(clear ?? best, 40);
    return touch(x, y);
  };
}) satisfies Player<Sailing>;

export const demands: Demands<Sailing> = {
  news: (state) => state.rounded,
  study: () => 0.4,
  lags: true,
  misjudges: 10,
};
