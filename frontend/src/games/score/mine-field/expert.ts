import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { provenSafe } from "./field";
import { cellAt, type Minefield } from "./rules";

export default (() => (state) => {
  const [cell] = state.tick % 15 === 0 ? provenSafe(state.field) : [];
  return cell === undefined ? rest : touch(cellAt(cell).x, cellAt(cell).y);
}) satisfies Player<Minefield>;

export const demands: Demands<Minefield> = {
  news: (state) => state.cleared,
  study: () => 2,
  choosing: 1.5,
  slips: () => 0.03,
};
