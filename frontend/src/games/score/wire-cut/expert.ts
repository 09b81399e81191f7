import { middleOf } from "../../boards/grid";
import { tapping } from "../../testing/thumb";
import { rack, type WireCut } from "./rules";

export default tapping<WireCut>(70, ({ wires, answer }) => middleOf(rack(wires), answer));
