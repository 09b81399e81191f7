import { clamp, cos, sin, wrapped } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { hover, type Player, touch } from "../../testing/players";

import { DIAL, type Safecracker } from "./rules";

const SWEEP = 0.06;

export default (() => {
  let grip = 0;
  return (state) => {
    const left = wrapped(state.gate - state.angle);
    grip += clamp(left, -SWEEP, SWEEP);
    const move = Math.abs(left) < 0.04 ? hover : touch;
    return move(DIAL.x + 100 * cos(grip), DIAL.y + 100 * sin(grip));
  };
}) satisfies Player<Safecracker>;

export const demands: Demands<Safecracker> = {
  news: (state) => state.gate,
  study: () => 1.5,
  misjudges: 4,
};
