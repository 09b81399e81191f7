import type { Demands } from "../../testing/person";
import { hold, type Player } from "../../testing/players";
import { CAR_Y, type Getaway } from "./rules";

export default (() =>
  ({ things, lane, tick }) => {
    const alongside = things.some(({ y, kind }) => kind === "car" && Math.abs(y - CAR_Y) < 54);
    const cash = things.find(({ y, kind }) => kind === "cash" && y < CAR_Y);
    const steer = cash && !alongside && tick % 2 === 0 ? cash.lane - lane : 0;
    return hold("action", steer < 0 && "left", steer > 0 && "right");
  }) satisfies Player<Getaway>;

export const demands: Demands<Getaway> = { mistimes: 3, slips: () => 0.05 };
