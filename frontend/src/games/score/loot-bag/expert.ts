import { middleOf } from "../../boards/grid";
import { mix } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { hover, type Player, rest, touch } from "../../testing/players";
import { CELL, LIFT, type LootBag, TRAY } from "./rules";

const MOVE_TICKS = 36;

export default (() =>
  ({ pieces, bag, tick, held }) => {
    const next = pieces.findIndex(({ packedAt }) => !packedAt);
    if (next < 0) return rest;
    const slot = middleOf(TRAY, next);
    if (held < 0) return tick % MOVE_TICKS === 4 ? touch(slot.x, slot.y) : rest;
    const { home, size } = pieces[held];
    const [x, y] = [
      bag.x + (home.x + size.x / 2) * CELL,
      bag.y + (home.y + size.y / 2) * CELL + LIFT,
    ];
    const share = (tick % MOVE_TICKS) / (MOVE_TICKS - 1);
    return share === 1 ? hover(x, y) : touch(mix(slot.x, x, share), mix(slot.y, y, share));
  }) satisfies Player<LootBag>;

export const demands: Demands<LootBag> = {
  news: (state) => state.filled,
  study: (state) => state.pieces.length * state.pieces.length * 0.3,
  choosing: 0.6,
  misjudges: 5,
};
