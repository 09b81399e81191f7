import type { Dice } from "../../../games/engine/dice";
import { has, TRAITS } from "./critters";
import { FIELD } from "./layout";
import type { Spots } from "./match";
import { MOST_TEAM, namesIn, spotFor } from "./shop";

/** Rivals run out of room and stars to grow by, so late ones are simply mightier. */
export function mightIn(round: number): number {
  return Math.min(0.7 + round * 0.1, 1.15) + Math.max(round - 20, 0) * 0.06;
}

/** A team built round one trait, as a player's would be. */
export function makeRival(dice: Dice, round: number): Spots {
  const spots: Spots = Array(FIELD).fill(null);
  const theme = dice.pick(TRAITS);
  const names = dice.shuffled(namesIn(round - 1));
  const themed = names.filter((name) => has(name, theme)).slice(0, round < 15 ? 2 : 4);
  const size = Math.min(Math.floor(1 + 1.6 * Math.sqrt(round)), MOST_TEAM);
  const team = [...themed, ...names.filter((name) => !has(name, theme))].slice(0, size);
  const extraStars = Math.floor((round - 1) / 3);
  for (const [index, name] of team.entries()) {
    const stars = 1 + Number(index < extraStars) + Number(index + size < extraStars);
    spots[spotFor(spots, name)] = { name, stars };
  }
  return spots;
}
