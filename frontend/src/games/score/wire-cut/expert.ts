import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { rack, type WireCut } from "./rules";

export default tapping<WireCut>(70, ({ wires, answer }) => middleOf(rack(wires), answer));

export const demands: Demands<WireCut> = {
  news: (state) => state.solved * 10 + state.lives,
  study: (state) => 1 + state.notes.length * 2,
  slips: () => 0.08,
};
