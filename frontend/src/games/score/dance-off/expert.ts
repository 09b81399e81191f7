import type { Demands } from "../../testing/person";
import { hold, type Player } from "../../testing/players";
import { type DanceOff, MOVES } from "./rules";

export default (() =>
  ({ steps: [next], tick }) =>
    hold(next?.at === tick && MOVES[next.move])) satisfies Player<DanceOff>;

export const demands: Demands<DanceOff> = {
  slips: (state) => (state.steps[0]?.mirrored ? 0.2 : 0.04),
};
