/** The ads on show for this viewer. The city and Lite both draw from here. */
import { computed, signal } from "@preact/signals";
import { api, me, navigate, openSheet, remembered, type Schemas } from "../shell";
import { playlist, RENEW_SECONDS, SHOW_SECONDS, showingOn } from "./rotation";

export type BillboardAd = Schemas["BillboardAd"];

/** The server's limits for one batch. */
const MOST_SIGHTINGS = 75;
const MOST_ADS = 50;

export const billboardAds = signal<BillboardAd[]>([]);

const order = computed(() => playlist(billboardAds.value, Math.random));
const sightings = new Map<string, number>();
const lastSeenAt = new Map<string, number>();

/** Null for an empty board. `board` is any whole number that stays the same for it. */
export function adOnBoard(board: number, seconds: number): BillboardAd | null {
  return showingOn(order.value, board, seconds);
}

/** Call it as often as you like while the ad is on screen: it counts once a showing. */
export function markSeen(id: string): void {
  const seconds = performance.now() / 1000;
  if (document.hidden || seconds - (lastSeenAt.get(id) ?? -Infinity) < SHOW_SECONDS) return;
  lastSeenAt.set(id, seconds);
  sightings.set(id, Math.min((sightings.get(id) ?? 0) + 1, MOST_SIGHTINGS));
}

export function openBoard(ad: BillboardAd | null): void {
  if (ad) openSheet("ad", { id: ad.id });
  else navigate("/advertise");
}

export async function refreshBillboards(): Promise<void> {
  billboardAds.value = (await api.getPublic("/api/billboards")).ads;
}

/** Send the sightings so far, with the ad that has just been opened. A lost batch stays lost. */
export function sendViews(opened?: string): void {
  const viewer = remembered("viewer", crypto.randomUUID()).peek();
  const seen = Object.fromEntries([...sightings].slice(0, MOST_ADS));
  sightings.clear();
  api.post("/api/ad-views", { body: { viewer, seen, opened }, keepalive: true }).catch(() => {});
}

/** Someone who only watches costs the server no call, so their sightings wait for an opening. */
function sendSightings(): void {
  if (sightings.size > 0 && me.peek()) sendViews();
}

/** Keep the ads fresh until the returned function is called. */
export function watchBillboards(): () => void {
  function renew(): void {
    sendSightings();
    // Without a connection, the boards keep the ads that they have.
    if (!document.hidden) refreshBillboards().catch(() => {});
  }
  renew();
  const timer = setInterval(renew, RENEW_SECONDS * 1000);
  document.addEventListener("visibilitychange", renew);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", renew);
    sendSightings();
  };
}
