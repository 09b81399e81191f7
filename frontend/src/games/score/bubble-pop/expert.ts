import { type Point, range } from "../../engine/exact";
import { type Player, rest, touch } from "../../testing/players";
import { type BubbleBrew, shotAt, spread } from "./rules";

const AIMS = range(31).map((step) => ({ x: step * 12, y: 330 }));

function bestAim(state: BubbleBrew): Point {
  const worths = AIMS.map((aim) => {
    const { cell } = shotAt(state, aim);
    const { size } = spread([cell], state.shift, (near) => state.cells[near] === state.loaded);
    return size * 100 - cell;
  });
  return AIMS[worths.indexOf(Math.max(...worths))];
}

export default (() => (state) => {
  if (state.flight || state.tick % 26 === 25) return rest;
  const { x, y } = state.aim ?? bestAim(state);
  return touch(x, y);
}) satisfies Player<BubbleBrew>;
