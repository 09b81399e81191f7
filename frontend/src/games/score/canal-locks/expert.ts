import { tapping } from "../../testing/thumb";
import { type CanalLocks, LOCK_WIDTH } from "./rules";

export default tapping<CanalLocks>(16, ({ puzzle, pumps, chosen, leaving }) => {
  if (leaving > 0) return null;
  const [from, to] = puzzle.solution[pumps.length];
  return { x: ((chosen === null ? from : to) + 0.5) * LOCK_WIDTH, y: 400 };
});
