import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReopening } from "../../games/hub/reopen";
import { api, closeSheet, Loaded, Sheet, useLoad } from "../../shell";
import { Table } from "./Table";
import { at, type TableView } from "./useTable";

/** One table by its id, as an invitation opens it. */
export default function TableSheet({ id }: { id: string }): VNode {
  const invited = useLoad(() => api.get("/api/tables/{id}", at(id)), [id]);
  const [rematch, setRematch] = useState<TableView>();
  useReopening("table", { id: rematch?.id ?? id });
  return (
    <Sheet title={invited.data?.game_name ?? "Table"}>
      <Loaded load={invited}>
        {(first) => {
          const table = rematch ?? first;
          return (
            <Table key={table.id} first={table} onTable={setRematch} onLeave={() => closeSheet()} />
          );
        }}
      </Loaded>
    </Sheet>
  );
}
