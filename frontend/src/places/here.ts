/** Where the player is, and going somewhere else. */
import { computed } from "@preact/signals";
import {
  api,
  applyMe,
  asApiError,
  closeAllSheets,
  formatMint,
  me,
  onPush,
  openSheet,
  refreshMe,
  requireSignIn,
  type Schemas,
  socketUp,
  sound,
  toast,
  town,
} from "../shell";

export type Place = Schemas["Place"];

let latest: Place | null = null;

/** The place that the player is in. It stays the same object for as long as they stay. */
export const here = computed(() => {
  const place = me.value?.living.place ?? null;
  const current = place && place.round >= (town.value?.round ?? 0) ? place : null;
  if (current?.round !== latest?.round || current?.tile !== latest?.tile) latest = current;
  return latest;
});

function arriveAt(place: Place | null): void {
  const player = me.peek();
  if (player) applyMe({ ...player, living: { ...player.living, place } });
}

/** Pay if need be, go in, and show the inside. A refusal is toasted, and resolves false. */
export async function goTo(tile: number): Promise<boolean> {
  if (!(await requireSignIn())) return false;
  try {
    const path = { tile };
    const entered = await api.post("/api/places/{tile}/enter", { params: { path }, body: {} });
    arriveAt(entered.place);
    if (entered.used_pass) toast("Your free pass got you in.", "good");
    if (entered.paid) {
      toast(`You paid ${formatMint(entered.paid)}. Coming back is free in this town.`, "info");
      if (!socketUp.peek()) void refreshMe();
    }
  } catch (thrown) {
    toast(asApiError(thrown).message, "bad");
    return false;
  }
  sound.play("tap");
  closeAllSheets();
  openSheet("inside");
  return true;
}

let isLeaving = false;

export async function leave(): Promise<void> {
  isLeaving = true;
  try {
    await api.post("/api/places/leave", { body: {} });
  } finally {
    isLeaving = false;
  }
  closeAllSheets();
  arriveAt(null);
}

// The tab that left knows already, and every read is a Lambda call.
onPush("left_place", () => {
  if (here.peek() && !isLeaving) void refreshMe();
});
