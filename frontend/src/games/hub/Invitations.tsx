import { useEffect } from "preact/hooks";
import { myId, onPush, openSheet } from "../../shell";

/** Opens the game when someone challenges this player to it. */
export default function Invitations(): null {
  useEffect(
    () =>
      onPush("game_challenge", ({ id, game, players }) => {
        const isNew = players.every((player) => !player.started);
        if (isNew && players[1].id === myId.value) openSheet("versus", { id: game, challenge: id });
      }),
    [],
  );
  return null;
}
