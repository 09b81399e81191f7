import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { DONE, placeX, type SuyaGrill } from "./rules";

export default (() => (state) => {
  const place = state.skewers.findIndex(({ side, cooked }) => side === 0 || cooked >= DONE.best);
  return place >= 0 && state.tick % 2 === 0 ? touch(placeX(place), 400) : rest;
}) satisfies Player<SuyaGrill>;

export const demands: Demands<SuyaGrill> = { choosing: 0.3 };
