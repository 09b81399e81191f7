import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { isSnap, type Snap } from "./rules";

export default (() => (state) => {
  return state.age >= 5 && !state.taker && isSnap(state) ? touch(180, 480) : rest;
}) satisfies Player<Snap>;

export const demands: Demands<Snap> = { news: (state) => state.turned, study: () => 0.4 };
