/** What the player has not read yet, in each kind of room. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { isBlocked } from "../people/circle";
import { api, myId, onPush, remembered, type Schemas, socketUp, town } from "../shell";

// With no socket, this is how a private message is noticed.
const POLL_MS = 30_000;

export const privateChats = signal<Schemas["PrivateChat"][]>([]);
export const placeUnread = signal(0);
export const cityRead = remembered("chat.read", { round: 0, number: 0 });

export const currentRound = computed(() => town.value?.round);

export const cityUnread = computed(() => {
  const { round, number } = cityRead.value;
  return Math.max(
    (town.value?.city_messages ?? 0) - (round === currentRound.value ? number : 0),
    0,
  );
});

/** Messages meant for this player, as opposed to the whole town. */
export const personalUnread = computed(() =>
  privateChats.value.reduce((sum, chat) => sum + chat.unread, placeUnread.value),
);

export function unreadFrom(id: string): number {
  return privateChats.value.find((chat) => chat.other.id === id)?.unread ?? 0;
}

export async function refreshPrivateChats(): Promise<void> {
  const reply = await api.get("/api/chat").catch(() => null);
  if (reply && myId.peek()) privateChats.value = reply.chats;
}

export function markRead(id: string): void {
  privateChats.value = privateChats.value.map((chat) =>
    chat.other.id === id ? { ...chat, unread: 0 } : chat,
  );
  // If this is lost, the count comes back with the next fetch, and nothing worse.
  api.post("/api/chat/private/{id}/read", { params: { path: { id } }, body: {} }).catch(() => {});
}

export function fileMessage({ other, message }: Schemas["PrivateMessage"]): void {
  const before = privateChats.value.find((chat) => chat.other.id === other.id);
  if (before?.message.id === message.id) return;
  const unread = message.author?.id === other.id ? (before?.unread ?? 0) + 1 : 0;
  const others = privateChats.value.filter((chat) => chat !== before);
  privateChats.value = [{ other, message, unread }, ...others];
}

/** Keep the counts current for a signed-in player. Returns the way to stop. */
export function watchUnread(): () => void {
  const poll = setInterval(() => {
    if (!socketUp.value && !document.hidden) void refreshPrivateChats();
  }, POLL_MS);
  const stops = [
    onPush("private_message", fileMessage),
    onPush("place_message", ({ author }) => {
      if (author && author.id !== myId.value && !isBlocked(author.id)) placeUnread.value += 1;
    }),
    effect(() => {
      if (currentRound.value !== undefined && socketUp.value) void untracked(refreshPrivateChats);
    }),
  ];
  return () => {
    clearInterval(poll);
    for (const stop of stops) stop();
    privateChats.value = [];
  };
}
