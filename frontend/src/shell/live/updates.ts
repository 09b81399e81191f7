import { computed, effect, untracked } from "@preact/signals";
import { toast } from "../effects/toast";
import { phaseEndsAt } from "../frame/countdown";
import { serverTime } from "./clock";
import { isLive } from "./newest";
import { playerPollSeconds, type Situation, townPollSeconds } from "./pace";
import { applyDuel, applyWallet, duel, myId, play, refreshMe } from "./player";
import { loadSite } from "./site";
import { keepSocketOpen, onPush, socketUp } from "./socket";
import { refreshTown, town } from "./town";

const HEARTBEAT_MS = 250;

const townPhase = computed(() => town.value && `${town.value.round} ${town.value.phase}`);

function situation(): Situation {
  const mine = play.value;
  return {
    hidden: document.hidden,
    socketUp: socketUp.value,
    inDuel: isLive(duel.value),
    haunting: mine?.role === "ghost" && (mine.state === "free" || mine.state === "duel"),
    queued: mine?.queued_round != null,
    phaseOver: town.value !== null && serverTime() >= phaseEndsAt(town.value),
  };
}

/** Read now, then at whatever pace the situation calls for. Returns the way to stop. */
function poll(read: () => Promise<unknown>, pace: (now: Situation) => number): () => void {
  let dueFromMs = Infinity;
  async function run(): Promise<void> {
    dueFromMs = Infinity;
    await read();
    dueFromMs = performance.now();
  }
  const heartbeat = setInterval(() => {
    if (performance.now() - dueFromMs >= pace(situation()) * 1000) void run();
  }, HEARTBEAT_MS);
  void run();
  return () => clearInterval(heartbeat);
}

/** The site's set-up is fetched once; riding on the town's poll retries it until that works. */
function readPublicState(): Promise<unknown> {
  return Promise.allSettled([refreshTown(), loadSite()]);
}

function catchUp(): void {
  if (document.hidden) return;
  void refreshTown();
  void refreshMe();
}

/** Keep `town`, `me` and `duel` current until the returned function is called. */
export function startLiveUpdates(): () => void {
  const listening = new AbortController();
  addEventListener("online", catchUp, listening);
  addEventListener("offline", catchUp, listening);
  document.addEventListener("visibilitychange", catchUp, listening);

  const stops = [
    () => listening.abort(),
    poll(readPublicState, townPollSeconds),
    poll(refreshMe, playerPollSeconds),
    onPush("duel", applyDuel),
    onPush("wallet", applyWallet),
    onPush("me", refreshMe),
    onPush("notice", ({ text, tone }) => toast(text, tone)),
    effect(() => (myId.value ? keepSocketOpen() : undefined)),
    // Pushes sent while the socket was down are gone, and a new phase changes the player's part.
    effect(() => {
      if (socketUp.value) void untracked(refreshMe);
    }),
    effect(() => {
      if (townPhase.value && myId.peek()) void untracked(refreshMe);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
