import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { type ClayPigeon, clayAt, SHOT_FLIGHT } from "./rules";

export default (() =>
  ({ clays }) => {
    const clay = clays.find(({ age }) => age === 36);
    if (!clay) return rest;
    const { x, y } = clayAt(clay, SHOT_FLIGHT + 1);
    return touch(x, y);
  }) satisfies Player<ClayPigeon>;

export const demands: Demands<ClayPigeon> = { news: (state) => state.pull, misjudges: 11 };
