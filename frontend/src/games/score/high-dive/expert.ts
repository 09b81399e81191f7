import { TURN } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { entryAngle, flightTicks, type HighDive, tuckSpin } from "./rules";

export default (() => (state) => {
  if (state.aloft === null) return state.tick % 90 === 75 ? touch(180, 500) : rest;
  const spin = tuckSpin(state.dive);
  const most = (flightTicks(state.dive) - 7) * spin;
  const goal = Math.PI + TURN * Math.floor((most - Math.PI) / TURN);
  return entryAngle(state) < goal - spin / 2 ? touch(180, 500) : rest;
}) satisfies Player<HighDive>;

export const demands: Demands<HighDive> = { mistimes: 2 };
