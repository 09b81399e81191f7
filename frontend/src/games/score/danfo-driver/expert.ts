import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { BRAKE, BUMP_SPEED, type DanfoDriver, isNeeded } from "./rules";

export default (() => (state) => {
  const { x, speed, next } = state;
  const mustBrake = (at: number, to: number): boolean =>
    (speed * speed - to * to) / (2 * BRAKE) >= at - x;
  if (next.bump !== null && x < next.bump && mustBrake(next.bump, BUMP_SPEED - 0.7)) return rest;
  return isNeeded(state) && mustBrake(next.x - 10, 0) ? rest : touch(180, 500);
}) satisfies Player<DanfoDriver>;

export const demands: Demands<DanfoDriver> = { mistimes: 2 };
