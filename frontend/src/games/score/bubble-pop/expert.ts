import { type Point, range } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { aiming } from "../../testing/thumb";
import { type BubbleBrew, shotAt, spread } from "./rules";

const AIMS = range(46).map((step) => ({ x: step * 8, y: 330 }));

function bestAim(state: BubbleBrew): Point {
  const worths = AIMS.map((aim) => {
    const { cell } = shotAt(state, aim);
    const { size } = spread([cell], state.shift, (near) => state.cells[near] === state.loaded);
    // Of the aims that end alike, the middle one forgives most.
    const isSafe = [-7, 7].every((off) => shotAt(state, { ...aim, x: aim.x + off }).cell === cell);
    return (size >= 3 ? 400 : 0) + size * 100 + (isSafe ? 150 : 0) - cell;
  });
  return AIMS[worths.indexOf(Math.max(...worths))];
}

export default aiming<BubbleBrew>(14, (state) => (state.flight ? null : bestAim(state)));

export const demands: Demands<BubbleBrew> = { choosing: 1.6, misjudges: 9, slips: () => 0.25 };
