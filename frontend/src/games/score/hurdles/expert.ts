import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import type { Hurdles } from "./rules";

export default (() => (state) => {
  if (state.aloft > 0) return rest;
  if (state.next.x - state.run < 80) return hold("action");
  return state.tick % 3 === 0 ? hold(state.foot === "left" ? "right" : "left") : rest;
}) satisfies Player<Hurdles>;

export const demands: Demands<Hurdles> = {};
