import { middleOf } from "../../boards/grid";
import { tapping } from "../../testing/thumb";
import { type CupShuffle, places } from "./rules";

export default tapping<CupShuffle>(16, ({ cups, ball }) => middleOf(places(cups), ball));
