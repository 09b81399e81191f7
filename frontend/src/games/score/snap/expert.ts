import { type Player, rest, touch } from "../../testing/players";
import { isSnap, type Snap } from "./rules";

export default (() => (state) => {
  return state.age === 5 && isSnap(state) ? touch(180, 480) : rest;
}) satisfies Player<Snap>;
