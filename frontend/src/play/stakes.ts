/** What a duel is worth, for showing beforehand. The server alone moves the mint. */

import type { Rules } from "./types";

/** What a ghost with this many losses gives up on the next one. */
export function nextSlice(losses: number, rules: Rules): number {
  const slice = Math.floor(rules.stake / rules.out_losses);
  // The last slice takes the remainder, so the stake always empties exactly.
  return losses + 1 === rules.out_losses ? rules.stake - losses * slice : slice;
}

export function bounty(losses: number, rules: Rules): number {
  return Math.floor((nextSlice(losses, rules) * rules.hunter_percent) / 100);
}
