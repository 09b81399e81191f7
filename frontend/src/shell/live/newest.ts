/** Pushes, polls and replies overtake each other. These decide which of two views to keep. */
import type { Schemas } from "../api/client";

type Duel = Schemas["Duel"];
type Me = Schemas["Me"];
type Town = Schemas["Town"];

// No cache holds a town this long, so a bigger step back is the server's clock being set.
const STALEST_TOWN_SECONDS = 60;

export function newestTown(held: Town | null, arrived: Town): Town {
  if (!held) return arrived;
  const behindSeconds = held.now - arrived.now;
  return behindSeconds > 0 && behindSeconds < STALEST_TOWN_SECONDS ? held : arrived;
}

export function isLive(duel: Duel | null | undefined): boolean {
  return duel?.state === "waiting" || duel?.state === "playing";
}

export function newestDuel(held: Duel | null, arrived: Duel): Duel {
  if (!held) return arrived;
  if (held.id === arrived.id) return arrived.version > held.version ? arrived : held;
  if (held.answer_by !== arrived.answer_by) {
    return arrived.answer_by > held.answer_by ? arrived : held;
  }
  // Two duels begun in one second: a player is in one at a time, so the live one came second.
  return isLive(arrived) ? arrived : held;
}

export function withNewestWallet(held: Me | null, arrived: Me): Me {
  if (held?.id !== arrived.id || arrived.wallet_version >= held.wallet_version) return arrived;
  return { ...arrived, mint: held.mint, wallet_version: held.wallet_version };
}
