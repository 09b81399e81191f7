import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Chip, Empty, formatCountdown, now, Row, toast, useAction } from "../../shell";
import { Controls } from "./Controls";
import { Ending } from "./Ending";
import { Scene } from "./Scene";
import css from "./Table.module.css";
import { at, type Frame, type TableView, useTable } from "./useTable";
import { Waiting } from "./Waiting";

interface TableProps {
  first: TableView;
  /** Go to another table: the rematch. */
  onTable: (table: TableView) => void;
  onLeave: () => void;
}

function promptFor(table: TableView, frame: Frame, canMove: boolean): string {
  if (frame.between_hands) return "Ready?";
  const mover = table.seats[frame.turn].name;
  if (table.mode === "pass") return `${mover} to play`;
  return canMove || frame.turn === frame.you ? "Your turn" : `${mover}'s turn`;
}

export function Table({ first, onTable, onLeave }: TableProps): VNode {
  const { table, frame, caughtUp, accept } = useTable(first);
  const [holder, setHolder] = useState<number>();
  const play = useAction(
    async (move: string) => {
      const body = { move, number: frame.number };
      accept(await api.post("/api/tables/{id}/moves", { ...at(table.id), body }));
    },
    (error) => {
      // Two people calling for the next hand at once is nobody's mistake.
      if (!frame.between_hands || error.status !== 409) toast(error.message, "bad");
      api.get("/api/tables/{id}", at(table.id)).then(accept, () => undefined);
    },
  );

  if (table.status === "waiting" || table.status === "called_off") {
    return <Waiting table={table} onChange={accept} onLeave={onLeave} />;
  }
  const isOver = table.status === "over" && caughtUp;
  const secondsLeft = table.deadline && Math.max(table.deadline - now.value, 0);
  const timer = secondsLeft !== null && (
    <span role="timer">
      <Chip tone={secondsLeft < 15 ? "danger" : "plain"}>{formatCountdown(secondsLeft)}</Chip>
    </span>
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
  const hasLeft = table.mode === "online" && table.seats[frame.you].computer;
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
      {!isOver && hasLeft && (
        <Row spread>
          <b>You are out, and a computer has your seat.</b>
          <Button variant="secondary" size="small" onClick={onLeave}>
            Leave
          </Button>
        </Row>
      )}
      {!isOver && !hasLeft && (
        <Row spread wrap gap={1}>
          <Row>
            <b>{promptFor(table, frame, moves.length > 0)}</b>
            {timer}
          </Row>
          <Controls table={table} hasChoice={moves.length > 1} onChange={accept} />
        </Row>
      )}
      <small class="muted">{table.how_to}</small>
    </>
  );
}
