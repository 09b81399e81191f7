import { useEffect } from "preact/hooks";
import { onPush, openSheet, sound } from "../../shell";

/** Opens the table when someone invites this player to it. */
export default function Invitations(): null {
  useEffect(
    () =>
      onPush("table_invitation", ({ id }) => {
        sound.play("alert");
        openSheet("invitation", { id });
      }),
    [],
  );
  return null;
}
