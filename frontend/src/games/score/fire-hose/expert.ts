import { type Player, rest, touch } from "../../testing/players";
import { type FireHose, JET_LIFT, type Room } from "./rules";

export default (() => {
  let target: Room | undefined;
  return (state) => {
    if (!target?.fire)
      target = state.rooms.reduce((worst, room) => (room.fire > worst.fire ? room : worst));
    const isRefilling = !state.spraying && state.tank < 0.3;
    return target.fire === 0 || isRefilling ? rest : touch(target.x, target.y + JET_LIFT);
  };
}) satisfies Player<FireHose>;
