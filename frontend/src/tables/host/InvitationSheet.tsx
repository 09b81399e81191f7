import type { VNode } from "preact";
import { api, closeSheet, Loaded, openSheet, Sheet, useLoad } from "../../shell";
import { at, type TableView, useTable } from "./useTable";
import { Waiting } from "./Waiting";

/** Asks whether to play. Only saying yes replaces a table that is already open. */
export default function InvitationSheet({ id }: { id: string }): VNode {
  const invited = useLoad(() => api.get("/api/tables/{id}", at(id)), [id]);
  return (
    <Sheet title={invited.data?.game_name ?? "Invitation"}>
      <Loaded load={invited}>{(first) => <Question first={first} />}</Loaded>
    </Sheet>
  );
}

function Question({ first }: { first: TableView }): VNode {
  const { table } = useTable(first);
  function play(): void {
    closeSheet();
    openSheet("table", { id: table.id });
  }
  return <Waiting table={table} onChange={play} onLeave={() => closeSheet()} />;
}
