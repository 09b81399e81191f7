import { type Player, touch } from "../../testing/players";
import { GLOVE_LIFT, type Goalkeeper } from "./rules";

export default (() => (state) => {
  const { shot } = state;
  return shot.age < 8 ? touch(180, 420) : touch(shot.x, shot.y + GLOVE_LIFT);
}) satisfies Player<Goalkeeper>;
