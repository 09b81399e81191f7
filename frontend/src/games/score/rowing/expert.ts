import type { Demands } from "../../testing/person";
import { hover, type Player, touch } from "../../testing/players";
import { BOAT_Y, CATCH, FINISH, type Rowing } from "./rules";

export default (() =>
  ({ cycle, patches }) => {
    const x = patches.find((patch) => patch.current && patch.y < BOAT_Y)?.x ?? 180;
    return cycle > CATCH - 0.04 && cycle < FINISH - 0.04 ? touch(x, 500) : hover(x, 500);
  }) satisfies Player<Rowing>;

export const demands: Demands<Rowing> = { mistimes: 1.5, misjudges: 14 };
