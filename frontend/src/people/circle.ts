/** The player's friends, requests and blocks, and the things that change them. */
import { signal } from "@preact/signals";
import { api, myId, type Schemas } from "../shell";

export type Tie = "friend" | "asked" | "asked_by" | "blocked" | "none";

/** Null for a visitor, and until it has loaded. */
export const circle = signal<Schemas["MyCircle"] | null>(null);

/** Fetching the circle is also how a player joins this town's People list. Never throws. */
export async function refreshCircle(): Promise<void> {
  const arrived = await api.post("/api/friends/arrivals", { body: {} }).catch(() => null);
  if (arrived && myId.peek()) circle.value = arrived;
}

export function tieTo(id: string): Tie {
  const has = (list: { id: string }[] = []): boolean => list.some((each) => each.id === id);
  const mine = circle.value;
  if (has(mine?.friends)) return "friend";
  return (["blocked", "asked", "asked_by"] as const).find((tie) => has(mine?.[tie])) ?? "none";
}

export function spotOfFriend(id: string): Schemas["FriendSpot"] | null {
  return circle.value?.friends.find((friend) => friend.id === id)?.spot ?? null;
}

export function isBlocked(id: string): boolean {
  return tieTo(id) === "blocked";
}

const about = (id: string) => ({ params: { path: { id } } });

/** Ask, or say yes. */
export function befriend(id: string): Promise<void> {
  return api.put("/api/friends/{id}", { ...about(id), body: {} }).then(refreshCircle);
}

export function befriendByName(name: string): Promise<void> {
  return api.post("/api/friends", { body: { name } }).then(refreshCircle);
}

/** Remove a friend, or withdraw or decline a request. */
export function part(id: string): Promise<void> {
  return api.delete("/api/friends/{id}", about(id)).then(refreshCircle);
}

export function block(id: string): Promise<void> {
  return api.put("/api/blocks/{id}", { ...about(id), body: {} }).then(refreshCircle);
}

export function unblock(id: string): Promise<void> {
  return api.delete("/api/blocks/{id}", about(id)).then(refreshCircle);
}

export function hideWhereIAm(hidden: boolean): Promise<void> {
  return api.put("/api/friends/hiding", { body: { hidden } }).then(refreshCircle);
}
