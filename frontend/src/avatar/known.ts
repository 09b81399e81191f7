/** The avatars that this page has seen. Those that no reply carried are fetched in batches. */
import { signal } from "@preact/signals";
import { api } from "../shell/api/client";
import { town } from "../shell/live/town";
import { type Avatar, avatarFromSeed } from "./options";

const MOST_A_BATCH = 100;
const GATHER_MS = 60;
/** How long the ghosts' faces are cached, so asking sooner would bring the same reply. */
const GHOSTS_MS = 30_000;
const PLAYER_ID = /^[a-z0-9]{1,32}$/;

const saved = signal<Record<string, Avatar | null>>({});
const asked = new Set<string>();
let waiting: string[] = [];
let isFollowingGhosts = false;

const ghostIds = (): string[] => town.peek()?.ghosts.map(({ id }) => id) ?? [];

function keep(avatars: Record<string, Avatar | null>): void {
  // What is already here may have come from the player's own editor, and be newer than the cache.
  saved.value = { ...avatars, ...saved.peek() };
}

/** Every watcher draws the ghosts, so their faces come from one address that all of them share. */
async function fetchGhosts(): Promise<void> {
  isFollowingGhosts = ghostIds().some((id) => asked.has(id) && !(id in saved.peek()));
  if (!isFollowingGhosts) return;
  setTimeout(fetchGhosts, GHOSTS_MS);
  keep((await api.getPublic("/api/public/ghost-faces").catch(() => null))?.avatars ?? {});
}

async function fetchWaiting(): Promise<void> {
  if (!isFollowingGhosts) void fetchGhosts();
  const ghosts = ghostIds();
  // Sorted, so that everyone who looks at the same list shares one cached reply.
  const ids = waiting.filter((id) => !ghosts.includes(id) && !(id in saved.peek())).sort();
  waiting = [];
  for (let start = 0; start < ids.length; start += MOST_A_BATCH) {
    const batch = ids.slice(start, start + MOST_A_BATCH);
    try {
      const query = { ids: batch.join(".") };
      keep((await api.getPublic("/api/public/avatars", { params: { query } })).avatars);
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
