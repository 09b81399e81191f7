/** How often to ask the server, in seconds. `Infinity` means not at all. */

export interface Situation {
  hidden: boolean;
  socketUp: boolean;
  inDuel: boolean;
  /** A ghost who can still be challenged. */
  haunting: boolean;
  /** The town's feed carries the player's own light, so a challenge would show there. */
  lit: boolean;
  /** The feed shows that light in a duel, and is newer than the player's own view. */
  challenged: boolean;
  /** The town has more than a few ghosts. */
  crowded: boolean;
  /** A ghost, or someone indoors or in a dialog: they are not choosing whom to challenge. */
  occupied: boolean;
  /** Waiting to be staked in the next join window. */
  queued: boolean;
  /** The clock has passed the end of the phase that the town still shows. */
  phaseOver: boolean;
}

// API Gateway drops a socket that has been silent for ten minutes.
export const PING_SECONDS = 480;
/** Up to this many ghosts, a poll fetches the whole town rather than its changes. */
export const FEW_GHOSTS = 50;
/** How often results that are not settled yet are asked for again. */
export const RECHECK_SECONDS = 2;
/** How often the City room is read while it is open. */
export const CITY_CHAT_SECONDS = 5;

function isAsleep({ hidden, inDuel, haunting, queued }: Situation): boolean {
  return hidden && !inDuel && !haunting && !queued;
}

export function townPollSeconds(situation: Situation): number {
  if (isAsleep(situation)) return Infinity;
  if (situation.phaseOver) return 1;
  // A crowd's polls are most of the bill, and what concerns the player is pushed.
  if (!situation.crowded || !situation.socketUp) return 5;
  return situation.occupied ? 15 : 8;
}

/** Counted from the latest news of the player, whether a poll, a reply or a push brought it. */
export function playerPollSeconds(situation: Situation): number {
  if (isAsleep(situation)) return Infinity;
  // A socket can die silently, so even with one up nobody waits long enough to forfeit.
  if (situation.inDuel) return situation.socketUp ? 8 : 1;
  if (situation.challenged) return 1;
  if (!situation.socketUp) return situation.haunting ? 2 : 10;
  return situation.haunting && !situation.lit ? 15 : 600;
}

/** Doubling up to 30 s, and spread out, so that a restart is not met by every client at once. */
export function reconnectDelayMs(failures: number, chance: number): number {
  const ceilingMs = Math.min(30_000, 1000 * 2 ** failures);
  return (ceilingMs * (1 + chance)) / 2;
}
