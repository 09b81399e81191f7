import { SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import { count } from "../play/words";
import { Button, Chip, Empty, Field, ListRow, Loaded, Stack, town } from "../shell";
import { priceOf, useAdmission } from "./admission";
import { KindBadge } from "./KindBadge";
import { type Listing, useListings } from "./listing";
import { GROUPS, type Group, lookOf } from "./looks";
import css from "./Places.module.css";
import { matches } from "./search";

interface DirectoryProps {
  search?: string;
  /** Without it the directory is only for reading. */
  onPick?: (tile: number) => void;
}

function detailOf({ label, address, blocksAway }: Listing): string {
  if (blocksAway === null) return `${label} · ${address}`;
  const distance = blocksAway ? `${count(blocksAway, "block")} away` : "You are here";
  return `${label} · ${address} · ${distance}`;
}

export function Directory({ search = "", onPick }: DirectoryProps) {
  const [typed, setTyped] = useState(search);
  const [group, setGroup] = useState<Group | null>(null);
  const admission = useAdmission();
  const found = useListings().filter(
    ({ kind, name, label, address }) =>
      admission.data?.fees[kind] !== undefined &&
      (!group || lookOf(kind).group === group) &&
      matches(typed, name, label, address),
  );
  const nothing = (
    <Empty icon={SearchX} title="Nothing like that in this town">
      Try a name, a street, or a kind of place such as “club”.
    </Empty>
  );

  return (
    <Stack class={css.directory}>
      <Field
        label={town.value ? `Search ${town.value.name}, ${town.value.country}` : "Search"}
        type="search"
        placeholder="Name, street or kind of place"
        value={typed}
        onValue={setTyped}
      />
      <div class={css.groups}>
        {(Object.keys(GROUPS) as Group[]).map((each) => (
          <Button
            key={each}
            size="small"
            variant={each === group ? "primary" : "secondary"}
            aria-pressed={each === group}
            onClick={() => setGroup(each === group ? null : each)}
          >
            {each}
          </Button>
        ))}
      </div>
      <Loaded load={admission} isEmpty={() => found.length === 0} empty={nothing}>
        {(terms) => (
          <div>
            {found.map((place) => (
              <ListRow
                key={place.tile}
                leading={<KindBadge kind={place.kind} />}
                title={place.name}
                detail={detailOf(place)}
                trailing={
                  onPick && <Chip tone="money">{priceOf(terms, place.tile, place.kind)}</Chip>
                }
                onClick={onPick && (() => onPick(place.tile))}
              />
            ))}
          </div>
        )}
      </Loaded>
    </Stack>
  );
}
