import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { type Cricket, FIELD_DEPTH, outfield, POSTS } from "./rules";

export default (() => (state) => {
  if (state.age + 1 !== state.pace) return rest;
  const [gap] = POSTS.filter((post) => !state.fielders.includes(post));
  const { x, y } = outfield(gap, FIELD_DEPTH);
  return touch(x, y);
}) satisfies Player<Cricket>;

export const demands: Demands<Cricket> = { mistimes: 1.5, misjudges: 16 };
