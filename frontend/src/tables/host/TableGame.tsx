import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, asApiError, Loaded, myId, remembered, Sheet, type Slots, useLoad } from "../../shell";
import { Lobby } from "./Lobby";
import { Table } from "./Table";
import { at, type TableView } from "./useTable";

/** A visitor's table of each game. The server remembers a player's. */
const visited = remembered<Record<string, string>>("tables", {});

async function unfinished(game: string): Promise<TableView | null> {
  if (myId.value) return (await api.get("/api/table-games/{id}/unfinished", at(game))).table;
  const id = visited.value[game];
  if (!id) return null;
  try {
    const table = await api.get("/api/tables/{id}", at(id));
    return table.status === "playing" ? table : null;
  } catch (thrown) {
    if (asApiError(thrown).status === 404) return null;
    throw thrown;
  }
}

/** A table game's sheet: the game in progress if there is one, or else the ways to start. */
export default function TableGame({ info, onClose }: Slots["table-game"]): VNode {
  const resumed = useLoad(() => unfinished(info.id), [info.id, myId.value]);
  const [chosen, setChosen] = useState<TableView | null>();

  function sitAt(table: TableView): void {
    if (!myId.value) visited.value = { ...visited.value, [table.game]: table.id };
    setChosen(table);
  }

  const table = chosen === undefined ? resumed.data : chosen;
  return (
    <Sheet title={table?.game_name ?? info.name} onClose={onClose}>
      {table && (
        <Table key={table.id} first={table} onTable={sitAt} onLeave={() => setChosen(null)} />
      )}
      {table === null && <Lobby info={info} onTable={sitAt} />}
      {table === undefined && <Loaded load={resumed}>{() => null}</Loaded>}
    </Sheet>
  );
}
