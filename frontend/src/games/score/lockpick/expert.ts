import { middleOf } from "../../boards/grid";
import { tapping } from "../../testing/thumb";
import { columns, drop, type Lockpick, leeway } from "./rules";

export default tapping<Lockpick>(9, ({ pins, lock }) => {
  const ready = pins.findIndex((pin) => !pin.set && Math.abs(drop(pin)) < leeway(lock));
  return ready < 0 ? null : middleOf(columns(pins), ready);
});
