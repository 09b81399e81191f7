import { clamp } from "../../engine/exact";
import { type Player, rest, touch } from "../../testing/players";
import { type KeepyUppy, STEER } from "./rules";

const TICKS_TO_STAR = 30;

export default (() => (state) => {
  const ball = state.balls.find(({ y, vy }) => y > 400 && vy > 0);
  if (!ball || state.tick % 2 === 0) return rest;
  return touch(ball.x - clamp((state.star.x - ball.x) / TICKS_TO_STAR / STEER, -50, 50), ball.y);
}) satisfies Player<KeepyUppy>;
