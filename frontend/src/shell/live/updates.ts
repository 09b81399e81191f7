import { computed, effect, untracked } from "@preact/signals";
import { toast } from "../effects/toast";
import { phaseEndsAt } from "../frame/countdown";
import { serverTime } from "./clock";
import { isLive } from "./newest";
import { FEW_GHOSTS, playerPollSeconds, type Situation, townPollSeconds } from "./pace";
import { applyDuel, applyWallet, duel, me, myId, play, refreshMe } from "./player";
import { loadSite } from "./site";
import { keepSocketOpen, onPush, socketUp } from "./socket";
import { refreshTown, town } from "./town";

const HEARTBEAT_MS = 250;

const townPhase = computed(() => town.value && `${town.value.round} ${town.value.phase}`);

function situation(): Situation {
  const mine = play.value;
  const light = town.value?.ghosts.find(({ id }) => id === myId.value);
  return {
    hidden: document.hidden,
    socketUp: socketUp.value,
    inDuel: isLive(duel.value),
    haunting: mine?.role === "ghost" && (mine.state === "free" || mine.state === "duel"),
    lit: !!light,
    challenged: light?.state === "duel" && Number(town.value?.now) > Number(me.value?.now),
    crowded: Number(town.value?.ghost_count) > FEW_GHOSTS,
    occupied:
      mine?.role === "ghost" ||
      !!me.value?.living.place ||
      !!document.querySelector("dialog[open]"),
    queued: mine?.queued_round != null,
    phaseOver: town.value !== null && serverTime() >= phaseEndsAt(town.value),
  };
}

/**
 * Read now, then at whatever pace the situation calls for. A change in `news` is as good as a read.
 * Returns the way to stop.
 */
function poll(
  read: () => Promise<unknown>,
  pace: (now: Situation) => number,
  news?: () => unknown,
): () => void {
  let dueFromMs = Infinity;
  let heard: unknown;
  async function run(): Promise<void> {
    dueFromMs = Infinity;
    await read();
    dueFromMs = performance.now();
  }
  const heartbeat = setInterval(() => {
    if (heard !== news?.()) dueFromMs = Math.max(dueFromMs, performance.now());
    heard = news?.();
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
    poll(refreshMe, playerPollSeconds, () => `${me.value?.now} ${duel.value?.version}`),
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
