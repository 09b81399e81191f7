import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { GRAVITY, HOOK_Y, SPRING, type TowerCrane } from "./rules";

export default (() => (state) => {
  const { load, pad, wind } = state;
  const mark = pad.x - (wind * (pad.y - HOOK_Y)) / GRAVITY;
  if (Math.abs(load.x - mark) < 4 && Math.abs(load.vx) < 0.3) return rest;
  return touch(mark - wind / SPRING - load.vx * 12, 500);
}) satisfies Player<TowerCrane>;

export const demands: Demands<TowerCrane> = {
  news: (state) => state.placed,
  lags: true,
  misjudges: 7,
};
