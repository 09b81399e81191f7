import { middleOf } from "../../boards/grid";
import { tapping } from "../../testing/thumb";
import type { OddFace } from "./rules";

export default tapping<OddFace>(60, ({ crowd, odd }) => middleOf(crowd, odd));
