import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { type CupShuffle, places } from "./rules";

export default tapping<CupShuffle>(16, ({ cups, ball }) => middleOf(places(cups), ball));

export const demands: Demands<CupShuffle> = {
  news: (state) => state.phase,
  slips: (state) => (state.phase === "choose" ? state.round * 0.045 : 0),
};
