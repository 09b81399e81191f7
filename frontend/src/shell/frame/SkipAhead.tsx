import { FastForward } from "lucide-preact";
import type { VNode } from "preact";
import { refusal } from "../api/errors";
import { useAction } from "../api/hooks";
import { send } from "../api/transport";
import { toast } from "../effects/toast";
import { syncClock } from "../live/clock";
import { refreshMe } from "../live/player";
import { refreshTown } from "../live/town";
import { Button } from "../ui/Button";

/** The route belongs to the local demo, not to the API, so the typed client does not know it. */
async function skip(): Promise<void> {
  const headers = { "Content-Type": "application/json" };
  const response = await send(new Request("/_demo/skip", { method: "POST", headers, body: "{}" }));
  const reply = await response.json();
  if (!response.ok) throw refusal(reply, response.status);
  syncClock(reply.now);
  toast(reply.text);
  await Promise.all([refreshTown(), refreshMe()]);
}

export function SkipAhead(): VNode {
  const { run, busy } = useAction(skip);
  return (
    <Button variant="secondary" size="small" icon={FastForward} busy={busy} onClick={() => run()}>
      Demo: Skip ahead
    </Button>
  );
}
