import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { paneAt, type WindowCleaner } from "./rules";

export default (() => (state) => {
  if (state.climbing > 0 || state.tick % 7 !== 0) return rest;
  const { x, y } = paneAt(state.dirty[state.wiped.length]);
  return touch(x, y);
}) satisfies Player<WindowCleaner>;

export const demands: Demands<WindowCleaner> = {
  news: (state) => state.storey,
  study: (state) => state.dirty.length * state.dirty.length * 0.025,
  choosing: 0.1,
};
