import { Bot, Check, Hourglass, Swords, UserX } from "lucide-preact";
import type { VNode } from "preact";
import { api, Button, Chip, Empty, formatCountdown, now, useAction } from "../../shell";
import css from "./Table.module.css";
import { at, type TableView } from "./useTable";

interface WaitingProps {
  table: TableView;
  onChange: (table: TableView) => void;
  onLeave: () => void;
}

/** An online table before its game starts, as anyone seated or invited sees it. */
export function Waiting({ table, onChange, onLeave }: WaitingProps): VNode {
  const request = { ...at(table.id), body: {} };
  const sit = useAction(async () => onChange(await api.post("/api/tables/{id}/seats", request)));
  const start = useAction(async () => onChange(await api.post("/api/tables/{id}/start", request)));
  const leave = useAction(async () => {
    await api.post("/api/tables/{id}/resign", request);
    onLeave();
  });

  if (table.deadline === null) {
    return (
      <div class={css.pause}>
        <Empty icon={UserX} title="No game this time">
          Somebody said no, or the wait ran out.
        </Empty>
        <Button onClick={onLeave}>Back</Button>
      </div>
    );
  }
  const isInvited = table.seats[table.frame.you].awaited;
  const seated = table.seats.filter((seat) => !seat.awaited && !seat.computer);
  const missing = table.seats.filter((seat) => seat.awaited).length;
  const wanted =
    missing > 1 ? `${missing} more players` : seated.length > 1 ? "one more" : "an opponent";
  return (
    <div class={css.pause}>
      <Empty
        icon={isInvited ? Swords : Hourglass}
        title={isInvited ? `${seated[0].name} wants a game` : `Waiting for ${wanted}`}
      >
        {table.how_to} It is free, and open for{" "}
        {formatCountdown(Math.max(table.deadline - now.value, 0))}.
      </Empty>
      <ul class={css.seats} aria-label="Seats">
        {table.seats.map(({ name, awaited }, seat) => (
          <li key={seat}>
            <Chip tone={awaited ? "plain" : "money"} icon={awaited ? Hourglass : Check}>
              {name}
            </Chip>
          </li>
        ))}
      </ul>
      {isInvited && (
        <Button size="large" busy={sit.busy} onClick={sit.run}>
          {table.at_once ? "Accept" : "Sit down"}
        </Button>
      )}
      {table.is_host && seated.length > 1 && (
        <Button icon={Bot} busy={start.busy} onClick={start.run}>
          Start now, with {missing > 1 ? "computers" : "a computer"}
        </Button>
      )}
      <Button variant="secondary" busy={leave.busy} onClick={leave.run}>
        {isInvited ? "No, thanks" : "Stop waiting"}
      </Button>
    </div>
  );
}
