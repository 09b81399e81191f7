/** Buying, merging, moving and selling. */

import { type Box, range } from "../../../games/engine/exact";
import { cue } from "../../../games/engine/rules";
import { CRITTERS, type Critter, NAMES, type Name, worth } from "./critters";
import { FIELD, GROW, middleOf, REROLL, SELL, SPOTS, STALLS } from "./layout";
import type { Spots, Tactics } from "./match";

export const MOST_TEAM = 8;
export const REROLL_COST = 1;
const FRONT_FIRST = [2, 1, 3, 0, 4, 7, 6, 8, 5, 9, 12, 11, 13, 10, 14];
const BACK_FIRST = [12, 11, 13, 10, 14, 7, 6, 8, 5, 9, 2, 1, 3, 0, 4];

export function say(state: Tactics, name: string, box: Box, text?: string): void {
  const { x, y } = middleOf(box);
  cue(state, name, x, y, text);
}

export function teamOf(spots: Spots): Critter[] {
  return spots.slice(0, FIELD).filter((critter) => critter !== null);
}

export function growCost({ teamSize }: Tactics): number {
  return (teamSize - 1) * 2;
}

/** Dearer critters come out in later rounds. */
export function namesIn(round: number): Name[] {
  return NAMES.filter((name) => CRITTERS[name].cost <= 2 + Math.floor(round / 3));
}

/** A sensible free spot on the field, so that a newcomer need not move anything. */
export function spotFor(spots: Spots, name: Name): number {
  const { role } = CRITTERS[name];
  const order = role === "Guard" || role === "Brawler" ? FRONT_FIRST : BACK_FIRST;
  return order.filter((spot) => !spots[spot])[0];
}

export function spotsOf({ spots }: Tactics, name: Name, stars: number): number[] {
  return range(spots.length).filter((spot) => {
    return spots[spot]?.name === name && spots[spot].stars === stars;
  });
}

export function restock(state: Tactics): void {
  const { dice } = state;
  const owned = state.spots.flatMap((critter) =>
    critter && critter.stars < 3 ? [critter.name] : [],
  );
  // With 24 kinds, even odds would make a merge too rare to plan for.
  const offer = () =>
    dice.pick(owned.length > 0 && dice.chance(0.22) ? owned : namesIn(state.round));
  state.stalls = STALLS.map(offer);
}

function pay(state: Tactics, cost: number, box: Box): boolean {
  const canPay = state.acorns >= cost;
  if (canPay) state.acorns -= cost;
  say(state, canPay ? "pay" : "refuse", box, canPay ? undefined : "Too few acorns");
  return canPay;
}

/** Joins a newcomer to two of its like, and then the result to two of its own. */
function merge(state: Tactics, name: Name): void {
  let stars = 1;
  const freed: number[] = [];
  for (; stars < 3 && spotsOf(state, name, stars).length >= 2; stars += 1) {
    freed.push(...spotsOf(state, name, stars));
  }
  for (const spot of freed) state.spots[spot] = null;
  const kept = Math.min(...freed);
  state.spots[kept] = { name, stars };
  state.score += 25 * stars;
  say(state, "merge", SPOTS[kept], `${stars} stars!`);
}

export function buy(state: Tactics, stall: number): void {
  const name = state.stalls[stall];
  if (!name) return;
  const twins = spotsOf(state, name, 1).length;
  const hasRoom = teamOf(state.spots).length < state.teamSize;
  const spot = hasRoom ? spotFor(state.spots, name) : state.spots.indexOf(null, FIELD);
  if (twins < 2 && spot < 0) {
    say(state, "refuse", STALLS[stall], "The bench is full");
    return;
  }
  if (!pay(state, CRITTERS[name].cost, STALLS[stall])) return;
  state.stalls[stall] = null;
  state.bought = name;
  if (twins < 2) state.spots[spot] = { name, stars: 1 };
  else merge(state, name);
}

export function move(state: Tactics, from: number, to: number): void {
  const { spots } = state;
  if (from >= FIELD && to < FIELD && !spots[to] && teamOf(spots).length >= state.teamSize) {
    say(state, "refuse", SPOTS[to], "The team is full");
    return;
  }
  [spots[from], spots[to]] = [spots[to], spots[from]];
  say(state, "place", SPOTS[to]);
}

export function sell(state: Tactics, spot: number): void {
  const acorns = worth(state.spots[spot] as Critter);
  state.acorns += acorns;
  state.spots[spot] = null;
  say(state, "pay", SELL, `+${acorns}`);
}

export function reroll(state: Tactics): void {
  if (pay(state, REROLL_COST, REROLL)) restock(state);
}

export function grow(state: Tactics): void {
  if (state.teamSize < MOST_TEAM && pay(state, growCost(state), GROW)) state.teamSize += 1;
}

/** Nobody means to fight short-handed with critters on the bench. */
export function fillTeam(state: Tactics): void {
  for (let seat = FIELD; seat < state.spots.length; seat += 1) {
    const critter = state.spots[seat];
    if (critter && teamOf(state.spots).length < state.teamSize) {
      move(state, seat, spotFor(state.spots, critter.name));
    }
  }
}
