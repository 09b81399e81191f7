import { Construction, LocateFixed, MapPin } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { houseOn, nameOf } from "../../houses/standing";
import { lookOf } from "../../places/looks";
import { Haunter } from "../../play/art/Haunter";
import { knownLights } from "../../play/ghosts/lights";
import { LIGHT_LABELS } from "../../play/words";
import {
  Button,
  Chip,
  closeAllSheets,
  Empty,
  ListRow,
  openSheet,
  Row,
  Sheet,
  Slot,
  Stack,
  town,
} from "../../shell";
import { lotAt } from "../../town/layout";
import { isBuilding, type Lot, middleOf, spotsOf } from "../../town/lot";
import { describe } from "../../town/names";
import { tileAt } from "../../town/spiral";
import { activeCity } from "../active";
import { shownTown } from "./shownTown";

/** The card of whatever stands on a tile. Features add what can be done there through the slot. */
export default function PlaceSheet({ tile }: { tile: number }): VNode {
  const shown = shownTown.value;
  const [round, setRound] = useState(shown?.round);
  useEffect(() => setRound((first) => first ?? shown?.round), [shown?.round]);

  if (!shown || shown.round !== round || tile >= shown.tiles) {
    return (
      <Sheet title="Place">
        <Empty icon={MapPin} title="Nothing stands here now">
          A new town is built every hour.
        </Empty>
      </Sheet>
    );
  }
  const lot = lotAt(shown.round, tile);
  const house = shown.isLive ? houseOn(lot.tile) : undefined;
  const asHome = house && { name: nameOf(house), label: "Player's house" };
  const { name, label, address, kind } = { ...describe(shown.round, lot), ...asHome };
  const isBuilt = lot.tile < shown.tiles;
  return (
    <Sheet title={name}>
      <Stack>
        <Row wrap>
          <Chip tone="brand" icon={isBuilding(kind) ? lookOf(kind).icon : undefined}>
            {label}
          </Chip>
          {address !== name && (
            <Chip tone="plain" icon={MapPin}>
              {address}
            </Chip>
          )}
          {(!isBuilt || (shown.isLive && town.value?.phase === "join")) && (
            <Chip tone="gold" icon={Construction}>
              {isBuilt ? "The town is still going up" : "Built when the town grows"}
            </Chip>
          )}
        </Row>
        {shown.isLive && <GhostsOn lot={lot} />}
        {shown.isLive && isBuilt && <Slot name="place" props={{ tile: lot.tile, name, kind }} />}
        <ShowMe lot={lot} />
      </Stack>
    </Sheet>
  );
}

function GhostsOn({ lot }: { lot: Lot }): VNode {
  const tiles: (number | null)[] = spotsOf(lot).map(tileAt);
  const here = knownLights.value.filter(({ tile }) => tiles.includes(tile));
  return (
    <>
      {here.map(({ id, name, state }) => (
        <ListRow
          key={id}
          leading={<Haunter id={id} look={state} />}
          title={`${name} haunts this place`}
          detail={LIGHT_LABELS[state]}
          onClick={() => openSheet("ghost", { id })}
        />
      ))}
    </>
  );
}

function ShowMe({ lot }: { lot: Lot }): VNode | null {
  const city = activeCity.value;
  if (!city) return null;
  const fly = () => {
    closeAllSheets();
    city.flyTo(middleOf(lot), 4 + 1.5 * lot.size + city.topOf(lot.tile).y * 2);
  };
  return (
    <Button variant="secondary" icon={LocateFixed} onClick={fly}>
      Look closer
    </Button>
  );
}
