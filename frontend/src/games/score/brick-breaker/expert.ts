import { clamp } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, touch } from "../../testing/players";
import { BLOCK, FLOE_Y, type IceBreaker } from "./rules";

export default (() =>
  ({ ball, drift, fish, blocks }) => {
    const falling = fish.find(({ y }) => y > FLOE_Y - 45 && y < FLOE_Y + 9);
    if (falling && (drift.y < 0 || ball.y < 300)) return touch(falling.x, 500);
    const lowest = Math.max(...["#", "2", "F"].map((block) => blocks.lastIndexOf(block)));
    const across = ((lowest % BLOCK.across) + 0.5) * BLOCK.width - ball.x;
    return touch(ball.x + drift.x - clamp(across / 5.5, -38, 38), 500);
  }) satisfies Player<IceBreaker>;

export const demands: Demands<IceBreaker> = { lags: true, misjudges: 16 };
