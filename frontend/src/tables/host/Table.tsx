import { Eye, Flag, Lightbulb } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  Chip,
  Empty,
  formatCountdown,
  myId,
  now,
  Row,
  refreshMe,
  useAction,
} from "../../shell";
import { Ending } from "./Ending";
import { Scene } from "./Scene";
import css from "./Table.module.css";
import { at, type TableView, useTable } from "./useTable";
import { Waiting } from "./Waiting";

interface TableProps {
  first: TableView;
  /** Go to another table: the rematch. */
  onTable: (table: TableView) => void;
  onLeave: () => void;
}

export function Table({ first, onTable, onLeave }: TableProps): VNode {
  const { table, frame, caughtUp, accept } = useTable(first);
  const [holder, setHolder] = useState<number>();
  const [resigning, setResigning] = useState(false);
  const request = { ...at(table.id), body: {} };
  const play = useAction(async (move: string) => {
    accept(
      await api.post("/api/tables/{id}/moves", {
        ...request,
        body: { move, number: frame.number },
      }),
    );
  });
  const resign = useAction(async () => accept(await api.post("/api/tables/{id}/resign", request)));
  const coach = useAction(async () => {
    accept(await api.post("/api/tables/{id}/hints", request));
    void refreshMe();
  });

  if (table.status === "waiting" || table.status === "called_off") {
    return <Waiting table={table} onChange={accept} onLeave={onLeave} />;
  }
  const isOver = table.status === "over" && caughtUp;
  const mover = table.seats[frame.turn].name;
  const secondsLeft = table.deadline && Math.max(table.deadline - now.value, 0);
  const timer = secondsLeft !== null && (
    <Chip tone={secondsLeft < 15 ? "danger" : "plain"}>{formatCountdown(secondsLeft)}</Chip>
  );

  if (table.hands_over && table.status === "playing" && holder !== frame.you) {
    return (
      <div class={css.pause}>
        <Empty icon={Eye} title={`Pass the phone to ${table.seats[frame.you].name}`}>
          No peeking. {timer}
        </Empty>
        <Button size="large" onClick={() => setHolder(frame.you)}>
          Show my hand
        </Button>
      </div>
    );
  }

  const moves = caughtUp && !play.busy ? table.moves : [];
  const prompt = table.mode === "pass" ? `${mover} to play` : moves.length ? "Your turn" : "Wait…";
  const canCoach = table.mode === "computer" && myId.value;
  return (
    <>
      {isOver && <Ending table={table} onTable={onTable} onLeave={onLeave} />}
      <Scene
        game={table.game}
        frame={frame}
        seats={table.seats}
        moves={moves}
        hint={table.hint}
        onMove={play.run}
      />
      {!isOver && (
        <Row spread wrap>
          <Row>
            <b>{prompt}</b>
            {timer}
          </Row>
          <Row gap={1}>
            {canCoach && !resigning && (
              <Button
                variant="quiet"
                size="small"
                icon={Lightbulb}
                disabled={moves.length < 2}
                busy={coach.busy}
                onClick={coach.run}
              >
                Coach
              </Button>
            )}
            {resigning && (
              <Button variant="quiet" size="small" onClick={() => setResigning(false)}>
                Play on
              </Button>
            )}
            <Button
              variant={resigning ? "danger" : "quiet"}
              size="small"
              icon={Flag}
              onClick={resigning ? resign.run : () => setResigning(true)}
            >
              {resigning ? "Yes, resign" : "Resign"}
            </Button>
          </Row>
        </Row>
      )}
      <small class="muted">
        {table.how_to}
        {canCoach &&
          ` The coach costs ${table.coach_credits} credits a move, and this game's medal.`}
      </small>
    </>
  );
}
