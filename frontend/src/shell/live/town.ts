import { signal } from "@preact/signals";
import { api, type Schemas } from "../api/client";
import { type ApiError, asApiError } from "../api/errors";
import { newestTown } from "./newest";
import { FEW_GHOSTS } from "./pace";

export const town = signal<Schemas["Town"] | null>(null);

/** Why the latest fetch of the town failed, if it did. */
export const townError = signal<ApiError | null>(null);

/** A crowded town is brought up to date from its changes, which are a fraction of its size. */
async function catchUp(): Promise<Schemas["Town"] | null> {
  const held = town.peek();
  if (held?.phase !== "hunt" || held.ghost_count <= FEW_GHOSTS) return null;
  return (await import("../feed/changes")).caughtUp(held);
}

/** Fetch the town. Never throws: the last good view stays, and the next poll tries again. */
export async function refreshTown(): Promise<void> {
  try {
    const arrived = (await catchUp().catch(() => null)) ?? (await api.getPublic("/api/town"));
    town.value = newestTown(town.peek(), arrived);
    townError.value = null;
  } catch (thrown) {
    townError.value = asApiError(thrown);
  }
}
