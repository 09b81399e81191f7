import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { COINS, coinAt, fewestCoins, type MarketChange, owed } from "./rules";

export default (() => (state) => {
  if (state.leaving > 0 || state.tick % 12 !== 0) return rest;
  const { x, y } = coinAt(COINS.indexOf(fewestCoins(owed(state.sale))[0]));
  return touch(x, y);
}) satisfies Player<MarketChange>;

export const demands: Demands<MarketChange> = {
  news: (state) => state.customer,
  study: (state) => state.sale.prices.length * 1.6,
  choosing: 0.45,
  slips: () => 0.03,
};
