import { useEffect } from "preact/hooks";
import { placeUnread } from "../chat/unread";
import { myId, onPush, openSheet, type Schemas } from "../shell";
import { isBlocked } from "./circle";
import { showPrompt } from "./prompts";
import { room, watchRoom } from "./room";

function introduce({ occupant }: Schemas["RoomChange"]): void {
  if (!occupant || occupant.id === myId.value || isBlocked(occupant.id)) return;
  if (room.value?.people.some((person) => person.id === occupant.id) !== false) return;
  showPrompt({
    from: occupant,
    text: "has come in",
    button: "Say hi",
    act: () => openSheet("player", { id: occupant.id }),
  });
}

/** Mounted afresh for each place that the player goes into. */
export default function RoomWatcher(): null {
  useEffect(() => {
    // Before the room's own listener, which would make a newcomer look as if already there.
    const stops = [onPush("room", introduce), watchRoom()];
    return () => {
      for (const stop of stops) stop();
      placeUnread.value = 0;
    };
  }, []);
  return null;
}
