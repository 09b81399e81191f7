import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { type CanalLocks, LOCK_WIDTH } from "./rules";

export default tapping<CanalLocks>(16, ({ puzzle, pumps, chosen, leaving }) => {
  if (leaving > 0) return null;
  const [from, to] = puzzle.solution[pumps.length];
  return { x: ((chosen === null ? from : to) + 0.5) * LOCK_WIDTH, y: 400 };
});

export const demands: Demands<CanalLocks> = {
  news: (state) => state.solved * 2 + Number(state.leaving > 0),
  study: (state) => (state.leaving > 0 ? 0 : state.puzzle.solution.length * 2),
  choosing: 0.4,
};
