import { clamp } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { hold, type Player } from "../../testing/players";
import type { MoonPost } from "./rules";

export default (() =>
  ({ ship, speed, pads: [, pad] }) => {
    const across = clamp((pad.x - ship.x) / 18, -2, 2);
    const descent = Math.sqrt(0.6 + 0.085 * Math.max(0, pad.y - ship.y - 8));
    return hold(
      speed.x < across - 0.15 && "right",
      speed.x > across + 0.15 && "left",
      speed.y > descent && "action",
    );
  }) satisfies Player<MoonPost>;

export const demands: Demands<MoonPost> = {
  news: (state) => state.flight,
  lags: true,
  mistimes: 3,
};
