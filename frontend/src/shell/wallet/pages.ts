import type { Schemas } from "../api/client";

type History = Schemas["History"];

/** Put the newest page on top of what has been read, keeping older pages if the two meet. */
export function withNewest(held: History | undefined, newest: History): History {
  const lastId = newest.entries.at(-1)?.id;
  const overlap = held?.entries.findIndex((entry) => entry.id === lastId) ?? -1;
  if (!held || overlap < 0) return newest;
  return { entries: [...newest.entries, ...held.entries.slice(overlap + 1)], before: held.before };
}

/** Add the page that was read from `cursor`, unless the list has since started over. */
export function withOlder(held: History, cursor: string, older: History): History {
  if (held.before !== cursor) return held;
  return { entries: [...held.entries, ...older.entries], before: older.before };
}
