import { type Point, range } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { advance, type Cannon, fired } from "./rules";

const AIMS = range(36).map((step) => ({ x: 60 + step * 3, y: 150 }));
const PACE = 25;

function hits(state: Cannon, aim: Point): boolean {
  const ball = fired(aim);
  for (let tick = state.tick + 2; ; tick += 1) {
    const met = advance(state, ball, tick);
    if (met) return met === "ship";
  }
}

export default (() => (state) => {
  if (state.ball || state.tick % PACE !== PACE - 1) return rest;
  const aim = AIMS.find((each) => hits(state, each));
  return aim ? touch(aim.x, aim.y) : rest;
}) satisfies Player<Cannon>;

export const demands: Demands<Cannon> = { choosing: 1.5, misjudges: 8 };
