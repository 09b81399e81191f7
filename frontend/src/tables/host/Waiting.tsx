import { Hourglass, Swords, UserX } from "lucide-preact";
import type { VNode } from "preact";
import { api, Button, Empty, formatCountdown, now, useAction } from "../../shell";
import css from "./Table.module.css";
import { at, type TableView } from "./useTable";

interface WaitingProps {
  table: TableView;
  onChange: (table: TableView) => void;
  onLeave: () => void;
}

/** An online table before its game starts, as its host or the invited player sees it. */
export function Waiting({ table, onChange, onLeave }: WaitingProps): VNode {
  const request = { ...at(table.id), body: {} };
  const sit = useAction(async () => onChange(await api.post("/api/tables/{id}/seats", request)));
  const leave = useAction(async () => {
    await api.post("/api/tables/{id}/resign", request);
    onLeave();
  });
  const other = table.seats[1 - table.frame.you].name;

  if (table.deadline === null) {
    return (
      <div class={css.pause}>
        <Empty icon={UserX} title="No game this time" />
        <Button onClick={onLeave}>Back</Button>
      </div>
    );
  }
  return (
    <div class={css.pause}>
      <Empty
        icon={table.is_host ? Hourglass : Swords}
        title={table.is_host ? "Waiting for an opponent" : `${other} wants a game`}
      >
        {table.is_host ? `${other} can take the seat` : "It is free, and open"} for{" "}
        {formatCountdown(Math.max(table.deadline - now.value, 0))}.
      </Empty>
      {!table.is_host && (
        <Button size="large" busy={sit.busy} onClick={sit.run}>
          Sit down
        </Button>
      )}
      <Button variant="secondary" busy={leave.busy} onClick={leave.run}>
        {table.is_host ? "Stop waiting" : "No, thanks"}
      </Button>
    </div>
  );
}
