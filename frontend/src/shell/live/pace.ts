/** How often to ask the server, in seconds. `Infinity` means not at all. */

export interface Situation {
  hidden: boolean;
  socketUp: boolean;
  inDuel: boolean;
  /** A ghost who can still be challenged. */
  haunting: boolean;
  /** Waiting to be staked in the next join window. */
  queued: boolean;
  /** The clock has passed the end of the phase that the town still shows. */
  phaseOver: boolean;
}

function isAsleep({ hidden, inDuel, haunting, queued }: Situation): boolean {
  return hidden && !inDuel && !haunting && !queued;
}

export function townPollSeconds(situation: Situation): number {
  if (isAsleep(situation)) return Infinity;
  return situation.phaseOver ? 1 : 5;
}

export function playerPollSeconds(situation: Situation): number {
  if (isAsleep(situation)) return Infinity;
  // A socket can die silently, so even with one up nobody waits long enough to forfeit.
  if (situation.inDuel) return situation.socketUp ? 4 : 1;
  if (situation.haunting) return situation.socketUp ? 15 : 2;
  return situation.socketUp ? 60 : 10;
}

/** Doubling up to 30 s, and spread out, so that a restart is not met by every client at once. */
export function reconnectDelayMs(failures: number, chance: number): number {
  const ceilingMs = Math.min(30_000, 1000 * 2 ** failures);
  return (ceilingMs * (1 + chance)) / 2;
}
