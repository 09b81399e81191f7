import type { Demands } from "../../testing/person";
import { type Player, touch } from "../../testing/players";
import { BAT_REACH, type TableTennis } from "./rules";

export default (() => (state) => {
  const openSide = state.rival < 180 ? 1 : -1;
  return touch(state.incoming ? state.to - openSide * BAT_REACH * 0.75 : 180, 500);
}) satisfies Player<TableTennis>;

export const demands: Demands<TableTennis> = { news: (state) => state.incoming, misjudges: 11 };
