import { clamp } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { type Bowling, HEAD_PIN, HOOK, NEAR_SCALE, swingAt } from "./rules";

const POCKET = 6;

export default (() => (state) => {
  const { ball, pins } = state;
  const middle = pins.reduce((sum, pin) => sum + pin.x, 0) / pins.length;
  const line = state.isSecondBall ? (middle + pins[0].x) / 2 : POCKET;
  if (state.rolled === 0) {
    return ball.vy > 0 && Math.abs(swingAt(state)) < 0.03
      ? rest
      : touch(180 + line * NEAR_SCALE, 500);
  }
  const steps = Math.max(8, (HEAD_PIN - ball.y) / ball.vy);
  const pull = (2 * (line - ball.x - ball.vx * steps)) / (steps * steps) - state.drift;
  return touch(180 + 80 * clamp(pull / HOOK, -1, 1), 500);
}) satisfies Player<Bowling>;

export const demands: Demands<Bowling> = { lags: true, mistimes: 1.5, misjudges: 26 };
