import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import type { OddFace } from "./rules";

export default tapping<OddFace>(60, ({ crowd, odd }) => middleOf(crowd, odd));

export const demands: Demands<OddFace> = {
  news: (state) => state.found * 2 + Number(state.showing > 0),
  study: (state) => (state.showing > 0 ? 0 : state.faces.length * 0.2),
  slips: () => 0.05,
};
