import { Ticket } from "lucide-preact";
import type { VNode } from "preact";
import { api, Button, formatMint, requireSignIn, sound, useAction } from "../shell";
import { applyFan } from "./fan";
import type { Match } from "./types";

export function TicketButton({ match }: { match: Match }): VNode {
  const buy = useAction(async () => {
    if (!(await requireSignIn())) return;
    const params = { path: { id: match.id } };
    applyFan(await api.post("/api/sport/matches/{id}/tickets", { params, body: {} }));
    sound.play("coin");
  });
  const live = match.state === "live";
  return (
    <Button
      variant={live ? "money" : "secondary"}
      icon={Ticket}
      busy={buy.busy}
      onClick={() => buy.run()}
    >
      {live ? "Watch live" : "Book a seat"} for {formatMint(match.ticket)}
    </Button>
  );
}
