import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, asApiError, myId, onPush, socketUp, toast } from "../shell";
import type { Fan } from "./types";

const POLL_MS_WITHOUT_SOCKET = 30_000;

/** The signed-in player's tickets, bets and limits. */
export const fan = signal<Fan | null>(null);

let changes = 0;

/** Take a write's reply. A read that was already on its way is then out of date. */
export function applyFan(latest: Fan | null): void {
  changes += 1;
  fan.value = latest;
}

async function refresh(): Promise<void> {
  const changesBefore = changes;
  try {
    const latest = await api.get("/api/sport/me");
    if (changes === changesBefore) fan.value = latest;
  } catch (thrown) {
    if (!fan.peek()) toast(asApiError(thrown).message, "bad");
  }
}

function refreshIfPushesAreLost(): void {
  if (!socketUp.peek() && !document.hidden) void refresh();
}

/** Keep `fan` current while the caller is mounted. */
export function useFan(): void {
  const id = myId.value;
  useEffect(() => {
    if (!id) return;
    void refresh();
    const stopListening = onPush("sport", refresh);
    const timer = setInterval(refreshIfPushesAreLost, POLL_MS_WITHOUT_SOCKET);
    return () => {
      stopListening();
      clearInterval(timer);
      applyFan(null);
    };
  }, [id]);
}
