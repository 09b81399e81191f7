import type { Demands } from "../../testing/person";
import { type Player, touch } from "../../testing/players";
import { GLOVE_LIFT, type Goalkeeper } from "./rules";

export default (() => (state) => {
  const { shot } = state;
  return shot.age < 8 ? touch(180, 420) : touch(shot.x, shot.y + GLOVE_LIFT);
}) satisfies Player<Goalkeeper>;

export const demands: Demands<Goalkeeper> = {
  news: (state) => state.faced * 2 + Number(state.shot.age > 0),
  misjudges: 19,
};
