import { hold, type Player } from "../../testing/players";
import { type DanceOff, MOVES } from "./rules";

export default (() =>
  ({ steps: [next], tick }) =>
    hold(next?.at === tick && MOVES[next.move])) satisfies Player<DanceOff>;
