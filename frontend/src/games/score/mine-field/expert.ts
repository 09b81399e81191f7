import { type Player, rest, touch } from "../../testing/players";
import { provenSafe } from "./field";
import { cellAt, type Minefield } from "./rules";

export default (() => (state) => {
  const [cell] = state.tick % 15 === 0 ? provenSafe(state.field) : [];
  return cell === undefined ? rest : touch(cellAt(cell).x, cellAt(cell).y);
}) satisfies Player<Minefield>;
