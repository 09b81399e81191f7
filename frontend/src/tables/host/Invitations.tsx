import { useEffect } from "preact/hooks";
import { onPush, openSheet } from "../../shell";

/** Opens the table when someone invites this player to it. */
export default function Invitations(): null {
  useEffect(() => onPush("table_invitation", ({ id }) => openSheet("table", { id })), []);
  return null;
}
