import { isMoving } from "../../physics/discs";
import { type Player, rest } from "../../testing/players";
import { shoot } from "../../testing/slingshot";
import { HOLES } from "./holes";
import { LONGEST_PUTT, type MiniGolf } from "./rules";

export default (() => (state) => {
  const { ball } = state;
  if (isMoving(ball) || state.walking > 0) return rest;
  const { x, y } = HOLES[state.hole].route[state.strokes] ?? state.cup;
  const aim = { x: (x - ball.x) / LONGEST_PUTT, y: (y - ball.y) / LONGEST_PUTT };
  return shoot(state, state.tick, () => aim);
}) satisfies Player<MiniGolf>;
