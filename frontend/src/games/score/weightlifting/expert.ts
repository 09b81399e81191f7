import { type Player, touch } from "../../testing/players";
import { GRIP, type Weightlifting } from "./rules";

export default (() => (state) =>
  touch(180 + state.lean * 3 * GRIP, 500)) satisfies Player<Weightlifting>;
