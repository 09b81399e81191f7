import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { columns, drop, type Lockpick } from "./rules";

export default tapping<Lockpick>(9, ({ pins }) => {
  const ready = pins.findIndex((pin) => !pin.set && Math.abs(drop(pin)) < 2.5);
  return ready < 0 ? null : middleOf(columns(pins), ready);
});

export const demands: Demands<Lockpick> = { news: (state) => state.lock, choosing: 0.4 };
