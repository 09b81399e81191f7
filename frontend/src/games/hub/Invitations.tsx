import { useEffect } from "preact/hooks";
import { myId, onPush, openSheet, sound } from "../../shell";
import { reopen } from "./reopen";

/** Opens the game when someone challenges this player to it. */
export default function Invitations(): null {
  useEffect(reopen, [myId.value]);
  useEffect(
    () =>
      onPush("game_challenge", ({ id, game, players }) => {
        const isNew = players.every((player) => !player.started);
        if (!isNew || players[1].id !== myId.value) return;
        sound.play("alert");
        openSheet("versus", { id: game, challenge: id });
      }),
    [],
  );
  return null;
}
