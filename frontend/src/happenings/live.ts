/** This hunt's events. They are fetched when the town's feed names a new one, and only if wanted. */
import { computed, effect, signal } from "@preact/signals";
import { type ApiError, api, asApiError, now, type Schemas, town } from "../shell";

export type WorldEvent = Schemas["WorldEvent"];

const RETRY_MS = 2500;

const fetched = signal<WorldEvent[] | null>(null);
export const eventsError = signal<ApiError | null>(null);

/** Newest first, or null until they have arrived. */
export const events = computed(
  () => fetched.value?.filter((event) => event.starts_at >= (town.value?.hunt_at ?? 0)) ?? null,
);
export const liveEvent = computed(
  () => events.value?.find((event) => now.value < event.ends_at) ?? null,
);
export const liveEventId = computed(() => liveEvent.value?.id);

const announcedId = computed(() => town.value?.event?.id);

/** A cached list can be older than the reply to our own grab, and takers only ever grow. */
function newer(held: WorldEvent | undefined, arrived: WorldEvent): WorldEvent {
  const takers = (event: WorldEvent) => event.grab?.takers.length ?? 0;
  return held && takers(held) > takers(arrived) ? held : arrived;
}

export function applyEvent(arrived: WorldEvent): void {
  const update = (held: WorldEvent) => (held.id === arrived.id ? newer(held, arrived) : held);
  fetched.value = fetched.peek()?.map(update) ?? [arrived];
}

export async function refreshEvents(): Promise<void> {
  try {
    const reply = await api.getPublic("/api/public/events");
    const held = new Map(fetched.peek()?.map((event) => [event.id, event]));
    fetched.value = reply.events.map((event) => newer(held.get(event.id), event));
    eventsError.value = null;
  } catch (thrown) {
    eventsError.value = asApiError(thrown);
  }
}

effect(() => {
  const wanted = announcedId.value;
  if (!wanted || wanted === liveEventId.value) return;
  void refreshEvents();
  // The list is cached apart from the town's feed, so it may not have the new event yet.
  const timer = setInterval(refreshEvents, RETRY_MS);
  return () => clearInterval(timer);
});
