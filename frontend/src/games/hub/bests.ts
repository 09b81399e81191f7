/** The player's records. Many screens show them, and only playing changes them. */
import { api, myId } from "../../shell";

const fetchBests = () => api.get("/api/bests");

let kept: { id: string; bests: ReturnType<typeof fetchBests> } | undefined;

/** Null for a visitor. */
export async function loadBests() {
  const id = myId.peek();
  if (!id) return null;
  if (kept?.id !== id) {
    kept = { id, bests: fetchBests() };
    kept.bests.catch(forgetBests);
  }
  return kept.bests;
}

export function forgetBests(): void {
  kept = undefined;
}
