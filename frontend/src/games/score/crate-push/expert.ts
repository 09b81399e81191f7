import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import type { CratePush } from "./rules";

export default (() => {
  let [level, played, isDown] = [0, 0, false];
  return (state) => {
    if (state.level !== level) [level, played] = [state.level, 0];
    isDown = !isDown && state.loading === 0;
    if (!isDown) return rest;
    played += 1;
    return hold(state.floor.solution[played - 1]);
  };
}) satisfies Player<CratePush>;

export const demands: Demands<CratePush> = {
  news: (state) => state.level,
  study: (state) => state.floor.bays.length * 2,
};
