import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { CHOICES, type DiceGame, TABLE, targetOf, total } from "./rules";

export default tapping<DiceGame>(20, ({ phase, rolled, kept, turn }) => {
  const short = targetOf(turn) - total(kept);
  if (phase === "decide") {
    const risk = (new Set(kept).size / 6) ** rolled.length;
    return middleOf(CHOICES, risk < (short > 0 ? 0.45 : 0.1) ? 0 : 1);
  }
  const merit = (face: number): number => {
    const count = rolled.filter((other) => other === face).length;
    return count * (face - 3) + (short > 0 && count * face >= short ? 5 : 0);
  };
  const [best] = rolled
    .filter((face) => !kept.includes(face))
    .sort((one, other) => merit(other) - merit(one));
  return best ? middleOf(TABLE, rolled.indexOf(best)) : null;
});

export const demands: Demands<DiceGame> = { choosing: 1.9, slips: () => 0.2 };
