import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { type Card, fits, isFree, STOCK, type ThreePeaks } from "./rules";

function longestRun(hand: Card, cards: Card[]): Card[] {
  let best: Card[] = [];
  for (const card of cards.filter((each) => fits(each, hand) && isFree(each, cards))) {
    const run = [
      card,
      ...longestRun(
        card,
        cards.filter((each) => each !== card),
      ),
    ];
    if (run.length > best.length) best = run;
  }
  return best;
}

export default tapping<ThreePeaks>(16, ({ hand, cards, wait }) => {
  return wait > 0 ? null : (longestRun(hand, cards)[0] ?? STOCK);
});

export const demands: Demands<ThreePeaks> = {
  news: (state) => state.deal,
  study: () => 3,
  choosing: 2.2,
  slips: () => 0.08,
};
