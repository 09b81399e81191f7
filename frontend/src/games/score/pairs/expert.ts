import { type Player, rest, touch } from "../../testing/players";
import type { Pairs } from "./rules";

export default (() => (state) => {
  const [first] = state.picked;
  const card = state.cards.find((other) => {
    return !other.matched && other !== first && (!first || other.fruit === first.fruit);
  });
  return card && state.tick % 15 === 0 ? touch(card.x, card.y) : rest;
}) satisfies Player<Pairs>;
