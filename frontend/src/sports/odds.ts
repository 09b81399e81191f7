import type { Match, Outcome } from "./types";

type Pot = Match["pot"];

export function potTotal(pot: Pot): number {
  return Object.values(pot.stakes).reduce((sum, stake) => sum + stake, 0);
}

/** What a player with `held` on an outcome, adding `extra`, would get if nobody else bet. */
export function returns(pot: Pot, outcome: Outcome, held: number, extra = 0): number {
  const stake = held + extra;
  // The board is cached, so it may not show the player's own bet yet.
  const shown = pot.stakes[outcome] ?? 0;
  const winning = Math.max(shown, held) + extra;
  const losing = potTotal(pot) - shown;
  const cut = Math.min(Math.floor(((winning + losing) * pot.cut_percent) / 100), losing);
  return stake + Math.floor(((losing - cut) * stake) / winning);
}
