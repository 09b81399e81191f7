import { clamp } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { gravityAt, type KeepyUppy, RISE, STEER } from "./rules";

/** How long a ball kicked from `height` takes to rise to the star. */
function ticksToStar({ star, tick }: KeepyUppy, height: number): number {
  const fall = (drop: number): number => Math.sqrt((2 * Math.max(0, drop)) / gravityAt(tick));
  return fall(RISE) - fall(RISE - height + star.y);
}

export default (() => (state) => {
  const ball = state.balls.find(({ y, vy }) => y > 400 && vy > 0);
  if (!ball || state.tick % 2 === 0) return rest;
  return touch(
    ball.x - clamp((state.star.x - ball.x) / ticksToStar(state, ball.y) / STEER, -50, 50),
    ball.y,
  );
}) satisfies Player<KeepyUppy>;

export const demands: Demands<KeepyUppy> = { mistimes: 1.5, misjudges: 18 };
