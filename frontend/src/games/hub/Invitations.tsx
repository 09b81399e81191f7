import { useEffect } from "preact/hooks";
import { here } from "../../places/here";
import { api, myId, onPush, socketUp } from "../../shell";
import { showChallenge, showTable } from "./invited";
import { reopen } from "./reopen";

const POLL_MS = 10_000;

async function catchUp(): Promise<void> {
  // Only someone in a place can be invited.
  if (!here.peek()) return;
  const waiting = await api.get("/api/invitations").catch(() => null);
  if (waiting?.challenge) showChallenge(waiting.challenge);
  if (waiting?.table) showTable(waiting.table);
}

/** Opens a game when someone asks this player to it, even if the socket was down just then. */
export default function Invitations(): null {
  useEffect(reopen, [myId.value]);
  useEffect(() => onPush("game_challenge", showChallenge), []);
  useEffect(() => onPush("table_invitation", showTable), []);
  useEffect(() => {
    if (socketUp.value) return void catchUp();
    const timer = setInterval(() => document.hidden || catchUp(), POLL_MS);
    return () => clearInterval(timer);
  }, [socketUp.value]);
  return null;
}
