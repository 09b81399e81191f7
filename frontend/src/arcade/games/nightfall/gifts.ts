/** The upgrades, of which three are offered after each wave. */

import { type Box, inside } from "../../../games/engine/exact";
import { cue, type Input, seconds } from "../../../games/engine/rules";
import type { Nightfall } from "./night";

export const GIFTS = {
  blaze: { name: "Hotter flame", does: "Bolts hit harder", most: 999 },
  wick: { name: "Quick wick", does: "Fire faster", most: 4 },
  prism: { name: "Prism", does: "One more bolt in each shot", most: 2 },
  lance: { name: "Sun lance", does: "Bolts pass through one more monster", most: 2 },
  firefly: { name: "Firefly", does: "Circles you, burning what it meets", most: 3 },
  frost: { name: "Moon frost", does: "Bolts slow what they hit", most: 1 },
  boots: { name: "Cat boots", does: "Run faster and dash sooner", most: 3 },
  comet: { name: "Comet tail", does: "Dashing burns monsters in your way", most: 2 },
  magnet: { name: "Lodestone", does: "Draw embers in from afar", most: 2 },
  heart: { name: "Stout heart", does: "One more heart, and heal two", most: 3 },
  tea: { name: "Hot tea", does: "Heal every heart", most: 999 },
  oil: { name: "Lamp oil", does: "Embers charge the flare faster", most: 3 },
};

export type GiftId = keyof typeof GIFTS;
export const GIFT_IDS = Object.keys(GIFTS) as GiftId[];

export const CHOOSING = seconds(20);
// A thumb that is still fighting must not choose by accident.
const SETTLING = seconds(0.6);

export function cardAt(index: number): Box {
  return { x: 24, y: 170 + index * 98, width: 312, height: 86 };
}

export function fullHearts({ gifts }: Nightfall): number {
  return 5 + gifts.heart;
}

export function makeOffer(state: Nightfall): void {
  const open = GIFT_IDS.filter((id) => state.gifts[id] < GIFTS[id].most);
  const useful = open.filter((id) => id !== "tea" || state.hearts < fullHearts(state));
  state.offer = { gifts: state.dice.shuffled(useful).slice(0, 3), chosen: 0, at: state.tick };
}

export function choose(state: Nightfall, input: Input): void {
  const { offer } = state;
  if (!offer || state.tick - offer.at < SETTLING) return;
  const step = Number(input.pressed("down")) - Number(input.pressed("up"));
  const under = offer.gifts.findIndex((_, index) => inside(input, cardAt(index)));
  const tapped = input.pressed("touch") && under >= 0;
  offer.chosen = tapped ? under : (offer.chosen + step + offer.gifts.length) % offer.gifts.length;
  if (!tapped && !input.pressed("action") && state.tick - offer.at < CHOOSING) return;

  const gift = offer.gifts[offer.chosen];
  state.gifts[gift] += 1;
  if (gift === "heart") state.hearts = Math.min(state.hearts + 2, fullHearts(state));
  if (gift === "tea") state.hearts = fullHearts(state);
  state.offer = null;
  cue(state, "gift", state.x, state.y, GIFTS[gift].name);
}
