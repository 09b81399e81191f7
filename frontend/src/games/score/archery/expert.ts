import type { Demands } from "../../testing/person";
import { hover, type Player, touch } from "../../testing/players";
import { type Archery, FLIGHT, FULL_DRAW, SIGHT_LIFT, targetAt } from "./rules";

export default (() => (state) => {
  const target = targetAt(state.shot, state.tick + FLIGHT + 1);
  const [x, y] = [target.x - state.wind, target.y + SIGHT_LIFT];
  return state.arrow || state.drawn > FULL_DRAW ? hover(x, y) : touch(x, y);
}) satisfies Player<Archery>;

export const demands: Demands<Archery> = { news: (state) => state.shot, misjudges: 9 };
