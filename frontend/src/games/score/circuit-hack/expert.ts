import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import type { CircuitHack } from "./rules";

export default tapping<CircuitHack>(8, ({ tiles, board }) => {
  const wrong = tiles.findIndex(({ wires, solved }) => wires !== solved);
  return wrong < 0 ? null : middleOf(board, wrong);
});

export const demands: Demands<CircuitHack> = {
  news: (state) => state.hacked,
  study: (state) => state.tiles.length * 0.25,
  choosing: 0.4,
  slips: () => 0.08,
};
