import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { DRUMS, type DrumEcho } from "./rules";

export default tapping<DrumEcho>(9, ({ answer }) => middleOf(DRUMS, answer[0]));

export const demands: Demands<DrumEcho> = {
  choosing: 0.3,
  slips: (state) => state.call.length * state.call.length * 0.003,
};
