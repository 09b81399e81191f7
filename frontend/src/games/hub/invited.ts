import { myId, openSheet, remembered, type Schemas, sound } from "../../shell";

// An invitation can arrive twice: as a push, and when a page asks what it has missed.
const lastShown = remembered("invitation.shown", "");

function showOnce(id: string, show: () => void): void {
  if (lastShown.peek() === id) return;
  lastShown.value = id;
  sound.play("alert");
  show();
}

export function showChallenge({ id, game, players: [, invited] }: Schemas["GameChallenge"]): void {
  if (invited.id !== myId.peek() || invited.started) return;
  showOnce(id, () => openSheet("versus", { id: game, challenge: id }));
}

export function showTable({ id }: { id: string }): void {
  showOnce(id, () => openSheet("invitation", { id }));
}
