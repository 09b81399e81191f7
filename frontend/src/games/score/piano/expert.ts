import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { KEYS, type Piano } from "./rules";

export default (() =>
  ({ notes: [next], tick }) =>
    next.at === tick ? touch(middleOf(KEYS, next.key).x, 480) : rest) satisfies Player<Piano>;

export const demands: Demands<Piano> = { slips: () => 0.03 };
