import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { FLOWER, leapFrom, padAt, soar, type VineSwing, WATER } from "./rules";

export default (() => (state) => {
  if (state.leap) return rest;
  const leap = leapFrom(state);
  let tick = state.tick;
  for (; leap.y < WATER; tick += 1) soar(leap);
  return state.swinging && Math.abs(leap.x - padAt(state, tick)) < FLOWER ? rest : touch(180, 500);
}) satisfies Player<VineSwing>;

export const demands: Demands<VineSwing> = { mistimes: 2.5 };
