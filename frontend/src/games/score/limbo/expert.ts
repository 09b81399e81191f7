import type { Demands } from "../../testing/person";
import { type Player, touch } from "../../testing/players";
import { barHeight, DIP, type Limbo, PAD, STANDING } from "./rules";

export default (() =>
  ({ tilt, cleared }) => {
    const bend = (STANDING - barHeight(cleared) + 4) / DIP;
    return touch(180 - tilt * 400, PAD.y + bend * PAD.height);
  }) satisfies Player<Limbo>;

export const demands: Demands<Limbo> = { lags: true, misjudges: 6 };
