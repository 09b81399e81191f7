import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import type { Pinball } from "./rules";
import { alongFlipper, type Ball, kicked, lanternAt, roll, sideOf } from "./table";

function lightsOne(ball: Ball, lit: boolean[]): boolean {
  for (let tick = 0; tick < 70; tick += 1) {
    roll(ball);
    if (lit[lanternAt(ball)] === false) return true;
  }
  return false;
}

export default (() =>
  ({ ball, lit }) => {
    const along = alongFlipper(ball);
    if (along === null) return rest;
    const isTime = along > 0.9 || lightsOne(kicked(ball, along), lit);
    return hold(isTime && (sideOf(ball) ? "right" : "left"));
  }) satisfies Player<Pinball>;

export const demands: Demands<Pinball> = { mistimes: 1.5 };
