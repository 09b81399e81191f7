import { hold, type Player, rest } from "../../testing/players";
import type { CratePush } from "./rules";

export default (() => {
  let played = 0;
  return (state) => {
    if (state.loading > 0) played = 0;
    if (state.loading > 0 || state.tick % 2 === 0) return rest;
    played += 1;
    return hold(state.floor.solution[played - 1]);
  };
}) satisfies Player<CratePush>;
