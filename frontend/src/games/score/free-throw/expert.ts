import type { Demands } from "../../testing/person";
import { shooting } from "../../testing/slingshot";
import { type FreeThrow, GRAVITY, POWER, RIM_X } from "./rules";

const STEPS_ALOFT = 90;

export default shooting<FreeThrow>((state) => {
  if (state.ball) return null;
  const vx = (RIM_X + 26 - state.hands.x) / STEPS_ALOFT;
  const vy = (state.rimY - state.hands.y) / STEPS_ALOFT - (GRAVITY * (STEPS_ALOFT + 1)) / 2;
  return { x: vx / POWER, y: vy / POWER };
});

export const demands: Demands<FreeThrow> = { choosing: 1, misjudges: 3 };
