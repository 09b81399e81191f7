import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, asApiError, myId, onPush, toast } from "../shell";
import type { Fan } from "./types";

/** The signed-in player's tickets, bets and limits. Every write answers with the new value. */
export const fan = signal<Fan | null>(null);

async function refresh(): Promise<void> {
  try {
    fan.value = await api.get("/api/sport/me");
  } catch (thrown) {
    toast(asApiError(thrown).message, "bad");
  }
}

/** Keep `fan` current while the caller is mounted, without polling for it. */
export function useFan(): void {
  const id = myId.value;
  useEffect(() => {
    if (!id) return;
    void refresh();
    const stopListening = onPush("sport", refresh);
    return () => {
      stopListening();
      fan.value = null;
    };
  }, [id]);
}
