import { isMoving } from "../../physics/discs";
import type { Demands } from "../../testing/person";
import { shooting } from "../../testing/slingshot";
import { type Curling, DRAG, HACK, HOUSE, POWER } from "./rules";

/** Where each stone is to stop, from the middle of the house. */
const SPOTS = [
  { x: 0, y: -32 },
  { x: 0, y: 0 },
  { x: 0, y: 34 },
];
const TICKS_OF_CURL = 110;
const STOPS_SHORT = 9;

export default shooting<Curling>((state) => {
  const spot = SPOTS[state.thrown];
  if (!spot || state.sweeping || state.stones.some(isMoving)) return null;
  const x = HOUSE.x + spot.x - HACK.x - state.curl * TICKS_OF_CURL;
  const y = HOUSE.y + spot.y - HACK.y - STOPS_SHORT;
  return { x: (x * DRAG) / POWER, y: (y * DRAG) / POWER };
});

export const demands: Demands<Curling> = { choosing: 1.5, misjudges: 11 };
