import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import type { Pairs } from "./rules";

export default (() => (state) => {
  const [first] = state.picked;
  const card = state.cards.find((other) => {
    return !other.matched && other !== first && (!first || other.fruit === first.fruit);
  });
  return card && state.tick % 15 === 0 ? touch(card.x, card.y) : rest;
}) satisfies Player<Pairs>;

export const demands: Demands<Pairs> = {
  choosing: 0.7,
  slips: (state) =>
    state.picked.length === 1 ? state.cards.filter((card) => !card.matched).length * 0.05 : 0,
};
