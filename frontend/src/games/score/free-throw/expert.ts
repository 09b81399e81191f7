import { type Player, rest } from "../../testing/players";
import { shoot } from "../../testing/slingshot";
import { type FreeThrow, GRAVITY, POWER, RIM_X } from "./rules";

const STEPS_ALOFT = 90;

export default (() => (state) => {
  if (state.ball) return rest;
  const vx = (RIM_X + 26 - state.hands.x) / STEPS_ALOFT;
  const vy = (state.rimY - state.hands.y) / STEPS_ALOFT - (GRAVITY * (STEPS_ALOFT + 1)) / 2;
  return shoot(state, state.tick, () => ({ x: vx / POWER, y: vy / POWER }));
}) satisfies Player<FreeThrow>;
