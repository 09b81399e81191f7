import { middleOf } from "../../boards/grid";
import { tapping } from "../../testing/thumb";
import { DRUMS, type DrumEcho } from "./rules";

export default tapping<DrumEcho>(9, ({ answer }) => middleOf(DRUMS, answer[0]));
