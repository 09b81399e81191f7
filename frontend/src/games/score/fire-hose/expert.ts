import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { type FireHose, JET_LIFT } from "./rules";

export default (() => {
  let chosen = 0;
  return ({ rooms, spraying, tank }) => {
    if (rooms[chosen].fire === 0)
      chosen = rooms.indexOf(
        rooms.reduce((worst, room) => (room.fire > worst.fire ? room : worst)),
      );
    const target = rooms[chosen];
    const isRefilling = !spraying && tank < 0.5;
    return target.fire === 0 || isRefilling ? rest : touch(target.x, target.y + JET_LIFT);
  };
}) satisfies Player<FireHose>;

export const demands: Demands<FireHose> = { lags: true, misjudges: 11 };
