import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { type Javelin, MARKS, WIND_UP } from "./rules";

export default (() => (state) => {
  const isOnMark = state.run > MARKS[state.marksUsed] - 9;
  const isRaising = state.run >= WIND_UP && state.angle < state.bestAngle - 0.02;
  return isOnMark || isRaising ? touch(180, 500) : rest;
}) satisfies Player<Javelin>;

export const demands: Demands<Javelin> = { mistimes: 1.5 };
