import { type Player, rest, touch } from "../../testing/players";
import { STOCK, type ThreePeaks } from "./rules";

export default (() => {
  let played = 0;
  return (state) => {
    if (state.wait > 0) played = 0;
    if (state.wait > 0 || state.tick % 20 !== 19) return rest;
    const move = state.solution[played];
    played += 1;
    const { x, y } = move === "stock" ? STOCK : move;
    return touch(x, y);
  };
}) satisfies Player<ThreePeaks>;
