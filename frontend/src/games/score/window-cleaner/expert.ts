import { type Player, rest, touch } from "../../testing/players";
import { paneAt, type WindowCleaner } from "./rules";

export default (() => (state) => {
  if (state.climbing > 0 || state.tick % 7 !== 0) return rest;
  const { x, y } = paneAt(state.dirty[state.wiped.length]);
  return touch(x, y);
}) satisfies Player<WindowCleaner>;
