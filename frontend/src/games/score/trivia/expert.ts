import { middleOf } from "../../boards/grid";
import { tapping } from "../../testing/thumb";
import { ANSWERS, type Trivia } from "./rules";

export default tapping<Trivia>(60, ({ options, cards, asked }) =>
  middleOf(ANSWERS, options.indexOf(cards[asked][1])),
);
