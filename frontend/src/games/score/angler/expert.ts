import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import type { Angler } from "./rules";

export default (() => {
  let isReeling = false;
  return ({ hooked, shoal, tension, calm, tick }) => {
    isReeling = calm > 3 && tension < (isReeling ? 0.92 : 0.82);
    if (hooked) return isReeling ? touch(180, 500) : rest;
    const biggest = shoal.filter(({ x }) => x > 0 && x < 360).pop();
    return biggest && tick % 12 === 11 ? touch(biggest.x, biggest.y) : rest;
  };
}) satisfies Player<Angler>;

export const demands: Demands<Angler> = { lags: true, mistimes: 1 };
