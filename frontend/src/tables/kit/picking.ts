/** A move is the things that a player taps, joined by hyphens, so the client needs no rules. */

/** What may be tapped after `picked`. */
export function nextTaps(moves: string[], picked: string[]): Set<string> {
  const paths = moves.map((move) => move.split("-"));
  const fitting = paths.filter((path) => picked.every((tap, index) => path[index] === tap));
  return new Set(fitting.flatMap((path) => path[picked.length] ?? []));
}

/** A tap carries the move on, or else starts another, or else puts the piece back. */
export function afterTap(moves: string[], picked: string[], tap: string): string[] {
  if (nextTaps(moves, picked).has(tap)) return [...picked, tap];
  return tap !== picked[0] && nextTaps(moves, []).has(tap) ? [tap] : [];
}
