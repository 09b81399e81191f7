/** The people who are in a place with the player. */
import { signal } from "@preact/signals";
import { api, myId, onPush, type Schemas, socketUp } from "../shell";
import { withChange } from "./room-changes";

const LEAVING_MS = 2000;
const POLL_MS = 15_000;

/** Null out in the street. It includes the player. */
export const room = signal<Schemas["PlaceRoom"] | null>(null);

let latestTurn = 0;
let comeBack: ReturnType<typeof setTimeout> | undefined;

/** Asking for the room also brings back a player who stepped out by closing a tab. */
async function refreshRoom(): Promise<void> {
  latestTurn += 1;
  const turn = latestTurn;
  const reply = await api.put("/api/rooms/mine", { body: {} }).catch(() => null);
  if (reply && turn === latestTurn) room.value = reply.room;
}

function applyChange(change: Schemas["RoomChange"]): void {
  const changed = room.value && withChange(room.value, change);
  const hasMe = changed?.people.some((person) => person.id === myId.value);
  if (hasMe) room.value = changed;
  // Going outside is pushed before it is answered, and then there is no room to come back to.
  else if (changed) comeBack = setTimeout(refreshRoom, LEAVING_MS);
  else void refreshRoom();
}

function stepOut(): void {
  if (room.value) api.delete("/api/rooms/mine", { keepalive: true }).catch(() => {});
}

/** Keep `room` current. Returns the way to stop. */
export function watchRoom(): () => void {
  const poll = setInterval(() => {
    if (!socketUp.value && !document.hidden) void refreshRoom();
  }, POLL_MS);
  addEventListener("pagehide", stepOut);
  const stops = [
    () => removeEventListener("pagehide", stepOut),
    onPush("room", applyChange),
    // Now, and whenever the socket drops or returns, since pushes may have been missed.
    socketUp.subscribe(() => void refreshRoom()),
  ];
  return () => {
    clearInterval(poll);
    clearTimeout(comeBack);
    for (const stop of stops) stop();
    latestTurn += 1;
    room.value = null;
  };
}
