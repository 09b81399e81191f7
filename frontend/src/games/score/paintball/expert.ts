import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { BUNKERS, LIFT, PAINT_FLIGHT, type Paintball } from "./rules";

export default (() =>
  ({ rivals, incoming, balls }) => {
    const rival = rivals.find(({ age }) => age > 6);
    if (!rival || balls === 0 || incoming.some(({ age }) => age > PAINT_FLIGHT - 4)) return rest;
    const { x, y } = BUNKERS[rival.bunker];
    return touch(x, y + LIFT);
  }) satisfies Player<Paintball>;

export const demands: Demands<Paintball> = { news: (state) => state.nextRival, misjudges: 14 };
