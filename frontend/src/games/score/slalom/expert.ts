import type { Demands } from "../../testing/person";
import { type Player, touch } from "../../testing/players";
import { type Slalom, TIGHT } from "./rules";

export default (() => (state) => {
  const { x, side, half } = state.gates[1];
  return touch(x + side * (half - TIGHT / 2), 480);
}) satisfies Player<Slalom>;

export const demands: Demands<Slalom> = { misjudges: 11 };
