/** Getting on and off. Importing this loads no three.js. */
import { signal } from "@preact/signals";
import { activeCity } from "../city/active";
import {
  api,
  closeAllSheets,
  formatMint,
  navigate,
  openSheet,
  refreshMe,
  requireSignIn,
  sound,
  toast,
} from "../shell";
import { RIDES, type Ride } from "./catalog";

/** The ride that the 3D city should show. Each trip is a new object, so a repeat starts afresh. */
export const trip = signal<{ ride: Ride } | null>(null);

/** Pay, and set off in the city or on a postcard. Throws the server's refusal. */
export async function board(ride: Ride): Promise<void> {
  if (!(await requireSignIn())) return;
  const ticket = await api.post("/api/rides", { body: { ride } });
  if (ticket.used_pass) toast("Your free pass paid the fare.", "good");
  if (ticket.paid) toast(`You paid ${formatMint(ticket.paid)}.`, "info");
  // Boarding left any place that they were in, and its room must close before the ride opens.
  await refreshMe();
  sound.notes(RIDES[ride].horn.map((hertz, beat) => ({ hertz, at: beat * 0.2, seconds: 0.17 })));
  if (activeCity.peek()) {
    closeAllSheets();
    trip.value = { ride };
  } else {
    openSheet("postcard", { ride });
  }
}

/** Carry a ride that was paid for in Lite over to the city. */
export function continueInCity(ride: Ride): void {
  trip.value = { ride };
  navigate("/?view=city");
}

export function getOff(): void {
  trip.value = null;
}
