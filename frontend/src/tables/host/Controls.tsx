import { Flag, Handshake, Lightbulb } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, myId, Row, refreshMe, useAction } from "../../shell";
import { at, type TableView } from "./useTable";

interface ControlsProps {
  table: TableView;
  hasChoice: boolean;
  onChange: (table: TableView) => void;
}

/** What a player can do besides moving. Whatever cannot be undone is asked twice. */
export function Controls({ table, hasChoice, onChange }: ControlsProps): VNode {
  const [asking, setAsking] = useState<"resign" | "draw" | "coach">();
  const act = useAction(async (action: "resign" | "draw" | "hints") => {
    setAsking(undefined);
    onChange(await api.post(`/api/tables/{id}/${action}`, { ...at(table.id), body: {} }));
    if (action === "hints") void refreshMe();
  });
  const offerer = table.draw_offered_by;
  const questions = {
    resign: { text: "Give up this game?", yes: "Yes, resign", action: "resign" },
    draw: {
      text: "Call it a draw?",
      yes: table.mode === "pass" ? "We both agree" : "Offer a draw",
      action: "draw",
    },
    coach: {
      text: `A hint costs ${table.coach_credits} arcade credits, and this game's medal.`,
      yes: "Show me a move",
      action: "hints",
    },
  } as const;

  if (asking) {
    const { text, yes, action } = questions[asking];
    return (
      <Row spread wrap>
        <b>{text}</b>
        <Row gap={1}>
          <Button variant="quiet" size="small" data-autofocus onClick={() => setAsking(undefined)}>
            Play on
          </Button>
          <Button
            variant={asking === "resign" ? "danger" : "primary"}
            size="small"
            onClick={() => act.run(action)}
          >
            {yes}
          </Button>
        </Row>
      </Row>
    );
  }
  const isOffered = offerer !== null && offerer !== table.frame.you;
  return (
    <Row gap={1} wrap>
      {table.mode === "computer" && myId.value && (
        <Button
          variant="quiet"
          size="small"
          icon={Lightbulb}
          disabled={!hasChoice || table.hint !== null}
          busy={act.busy}
          onClick={() => (table.coached ? act.run("hints") : setAsking("coach"))}
        >
          Coach{table.coached && ` · ${table.coach_credits}`}
        </Button>
      )}
      {table.can_offer_draw && (
        <Button
          variant={isOffered ? "primary" : "quiet"}
          size="small"
          icon={Handshake}
          disabled={offerer === table.frame.you}
          onClick={() => (isOffered ? act.run("draw") : setAsking("draw"))}
        >
          {isOffered ? "Accept a draw" : offerer === null ? "Draw" : "Offered"}
        </Button>
      )}
      <Button variant="quiet" size="small" icon={Flag} onClick={() => setAsking("resign")}>
        Resign
      </Button>
    </Row>
  );
}
