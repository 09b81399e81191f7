import { clamp } from "../../engine/exact";
import { hold, type Player } from "../../testing/players";
import type { MoonPost } from "./rules";

export default (() =>
  ({ ship, speed, pads: [, pad] }) => {
    const across = clamp((pad.x - ship.x) / 18, -2, 2);
    const descent = Math.sqrt(1.6 + 0.1 * Math.max(0, pad.y - ship.y - 8));
    return hold(speed.x < across ? "right" : "left", speed.y > descent && "action");
  }) satisfies Player<MoonPost>;
