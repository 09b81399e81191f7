import { batch, computed, signal } from "@preact/signals";
import { api, type Schemas, sessionRefusals } from "../api/client";
import { coalesce } from "./coalesce";
import { isLive, newestDuel, withNewestWallet } from "./newest";
import { socketUp } from "./socket";
import { refreshTown } from "./town";

/** The signed-in player, or null for a visitor. */
export const me = signal<Schemas["Me"] | null>(null);
export const myId = computed(() => me.value?.id ?? null);
export const play = computed(() => me.value?.play ?? null);

/** The player's latest duel, which may be over. */
export const duel = signal<Schemas["Duel"] | null>(null);

/** True once we know whether this is a player or a visitor. */
export const meKnown = signal(false);

// Bumped by every applied view, so that a slow read cannot undo a later write or a sign-out.
let generation = 0;

export function applyMe(arrived: Schemas["Me"]): void {
  generation += 1;
  batch(() => {
    const held = arrived.id === myId.peek() ? duel.peek() : null;
    me.value = withNewestWallet(me.peek(), arrived);
    meKnown.value = true;
    if (arrived.play.duel) duel.value = newestDuel(held, arrived.play.duel);
    else duel.value = held && held.round >= arrived.play.round ? held : null;
  });
}

export function applyDuel(arrived: Schemas["Duel"]): void {
  const before = duel.peek();
  const after = newestDuel(before, arrived);
  duel.value = after;
  // Starting or ending a duel moves lights. A start moves only the fee, and that is pushed.
  if (before?.id !== after.id || isLive(before) !== isLive(after)) {
    if (!isLive(after) || !socketUp.peek()) void refreshMe();
    void refreshTown();
  }
}

export function applyWallet({ mint, version }: { mint: number; version: number }): void {
  const player = me.peek();
  if (player && version > player.wallet_version) {
    me.value = { ...player, mint, wallet_version: version };
  }
}

function forgetPlayer(): void {
  generation += 1;
  batch(() => {
    me.value = null;
    duel.value = null;
    meKnown.value = true;
  });
}

async function fetchMe(): Promise<void> {
  if (!document.cookie.split("; ").includes("newtown_in=1")) return forgetPlayer();
  const askedAt = generation;
  // A failure keeps the last good view, and a lost session is handled below for every route.
  const arrived = await api.get("/api/me").catch(() => null);
  if (!arrived) return;
  // If a write answered meanwhile, there is no telling which view is newer: ask again.
  if (askedAt === generation) applyMe(arrived);
  else await fetchMe();
}

/** Fetch the player, if the browser has a session. Never throws. */
export const refreshMe = coalesce(fetchMe);

export async function signOut(): Promise<void> {
  await api.delete("/api/sessions");
  forgetPlayer();
}

sessionRefusals.subscribe((count) => {
  if (count > 0) forgetPlayer();
});
