import { middleOf } from "../../boards/grid";
import { tapping } from "../../testing/thumb";
import type { CircuitHack } from "./rules";

export default tapping<CircuitHack>(8, ({ tiles, board }) => {
  const wrong = tiles.findIndex(({ wires, solved }) => wires !== solved);
  return wrong < 0 ? null : middleOf(board, wrong);
});
