import { signal } from "@preact/signals";
import { api, type Schemas } from "../api/client";
import { type ApiError, asApiError } from "../api/errors";
import { newestTown } from "./newest";

export const town = signal<Schemas["Town"] | null>(null);

/** Why the latest fetch of the town failed, if it did. */
export const townError = signal<ApiError | null>(null);

/** Fetch the town. Never throws: the last good view stays, and the next poll tries again. */
export async function refreshTown(): Promise<void> {
  try {
    const arrived = await api.getPublic("/api/town");
    town.value = newestTown(town.peek(), arrived);
    townError.value = null;
  } catch (thrown) {
    townError.value = asApiError(thrown);
  }
}
