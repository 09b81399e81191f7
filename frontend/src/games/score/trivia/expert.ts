import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { ANSWERS, type Trivia } from "./rules";

export default tapping<Trivia>(60, ({ options, cards, asked }) =>
  middleOf(ANSWERS, options.indexOf(cards[asked][1])),
);

export const demands: Demands<Trivia> = {
  news: (state) => state.asked,
  study: () => 2.6,
  slips: (state) => 0.06 + state.asked * 0.02,
};
