import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, ListRow, openSheet, Row, Sheet, Spinner, Stack } from "../../shell";
import { directory } from "../../town/directory";
import { describe, namesake } from "../../town/names";
import { LISTED } from "./groups";
import { shownTown } from "./shownTown";

/** The way to a building's card by keyboard, and from Lite. */
export default function PlacesSheet(): VNode {
  const shown = shownTown.value;
  return (
    <Sheet title={shown ? `Places in ${namesake(shown.round).name}` : "Places"}>
      {shown ? <Directory round={shown.round} tiles={shown.tiles} /> : <Spinner />}
    </Sheet>
  );
}

function Directory({ round, tiles }: { round: number; tiles: number }): VNode {
  const [chosen, choose] = useState(LISTED[0]);
  const lots = useMemo(() => directory(round, tiles), [round, tiles]);
  const places = chosen.kinds
    .flatMap((kind) => lots.filter((lot) => lot.kind === kind))
    .map((lot) => describe(round, lot));
  return (
    <Stack>
      <Row wrap>
        {LISTED.map((group) => (
          <Button
            key={group.label}
            size="small"
            variant={group === chosen ? "primary" : "secondary"}
            aria-pressed={group === chosen}
            onClick={() => choose(group)}
          >
            {group.label}
          </Button>
        ))}
      </Row>
      <div>
        {places.map(({ tile, name, label, address }) => (
          <ListRow
            key={tile}
            leading={<chosen.icon />}
            title={name}
            detail={`${label} · ${address}`}
            onClick={() => openSheet("place", { tile })}
          />
        ))}
      </div>
    </Stack>
  );
}
