import { middleOf } from "../../boards/grid";
import { type Player, rest, touch } from "../../testing/players";
import { KEYS, type Piano } from "./rules";

export default (() =>
  ({ notes: [next], tick }) =>
    next.at === tick ? touch(middleOf(KEYS, next.key).x, 480) : rest) satisfies Player<Piano>;
