import { signal } from "@preact/signals";

// Replies carry whole seconds and arrive late. Chasing that noise would make countdowns stutter.
const TOLERANCE_SECONDS = 1.5;
const TICK_MS = 200;

let offsetSeconds = 0;
let ticker: ReturnType<typeof setInterval> | undefined;

/** The server's time in epoch seconds, with a fraction. */
export function serverTime(): number {
  return Date.now() / 1000 + offsetSeconds;
}

/** The server's time in whole epoch seconds. It ticks while anything watches it. */
export const now = signal(Math.floor(serverTime()), {
  watched() {
    queueMicrotask(tick);
    ticker = setInterval(tick, TICK_MS);
  },
  unwatched: () => clearInterval(ticker),
});

function tick(): void {
  now.value = Math.floor(serverTime());
}

/** Follow the server's clock, backwards too: a test or a demo may freeze it or jump it. */
export function syncClock(serverSeconds: number): void {
  const drift = serverSeconds - serverTime();
  if (Math.abs(drift) > TOLERANCE_SECONDS) offsetSeconds += drift;
  tick();
}
