import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { type Forger, LIFT } from "./rules";

export default (() =>
  ({ signature, written, tick }) => {
    const next = signature[Math.max(0, written.length - (tick % 3 === 0 ? 1 : 0))];
    return next ? touch(next.x, next.y + LIFT) : rest;
  }) satisfies Player<Forger>;

export const demands: Demands<Forger> = {
  news: (state) => state.cheque,
  study: () => 0.6,
  misjudges: 5,
};
