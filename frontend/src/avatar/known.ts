/** The avatars that this page has seen. Those that no reply carried are fetched in batches. */
import { signal } from "@preact/signals";
import { api } from "../shell/api/client";
import { type Avatar, avatarFromSeed } from "./options";

const MOST_A_BATCH = 100;
const GATHER_MS = 60;
const PLAYER_ID = /^[a-z0-9]{1,32}$/;

const saved = signal<Record<string, Avatar>>({});
const asked = new Set<string>();
let waiting: string[] = [];

async function fetchWaiting(): Promise<void> {
  // Sorted, so that everyone who looks at the same list shares one cached reply.
  const ids = waiting.sort();
  waiting = [];
  for (let start = 0; start < ids.length; start += MOST_A_BATCH) {
    const batch = ids.slice(start, start + MOST_A_BATCH);
    try {
      const query = { ids: batch.join(".") };
      const { avatars } = await api.getPublic("/api/public/avatars", { params: { query } });
      // What is already here came from the player's own editor, and is newer than the cache.
      saved.value = { ...avatars, ...saved.peek() };
    } catch {
      for (const id of batch) asked.delete(id);
    }
  }
}

/** Reactive. Until a saved avatar arrives, and if there is none, it is drawn from the id. */
export function avatarOf(id: string): Avatar {
  if (!asked.has(id) && PLAYER_ID.test(id)) {
    asked.add(id);
    if (waiting.push(id) === 1) setTimeout(fetchWaiting, GATHER_MS);
  }
  return saved.value[id] ?? avatarFromSeed(id);
}

export function rememberAvatar(id: string, avatar: Avatar): void {
  asked.add(id);
  saved.value = { ...saved.peek(), [id]: avatar };
}
