import { Moon } from "lucide-preact";
import { priceOf, useAdmission } from "../places/admission";
import { goTo } from "../places/here";
import { KindBadge } from "../places/KindBadge";
import { type Listing, useListings } from "../places/listing";
import { Chip, Empty, formatMint, ListRow, useAction } from "../shell";
import { hurdleOf, type WorkingLife } from "./workingLife";

/** The nearest business of each kind that would see the player, best paid first. */
function vacanciesIn(listings: Listing[], { openings, barred_tiles }: WorkingLife) {
  const willing = listings.filter(({ tile }) => !barred_tiles.includes(tile));
  return Object.entries(openings)
    .flatMap(([kind, opening]) => {
      const place = willing.find((listing) => listing.kind === kind);
      return place ? [{ place, opening }] : [];
    })
    .sort((one, other) => other.opening.hourly - one.opening.hourly);
}

export function JobBoard({ life }: { life: WorkingLife }) {
  const vacancies = vacanciesIn(useListings(), life);
  const { data: admission } = useAdmission();
  const { run } = useAction(goTo);
  if (life.minutes_left_today === 0) {
    return (
      <Empty icon={Moon} title="That's a full day's work">
        You have worked all of today's paid hours.
      </Empty>
    );
  }
  return (
    <div>
      {vacancies.map(({ place, opening }) => {
        const entry = admission ? ` · entry: ${priceOf(admission, place.tile, place.kind)}` : "";
        return (
          <ListRow
            key={place.tile}
            leading={<KindBadge kind={place.kind} />}
            title={opening.title}
            detail={`${place.name} · ${hurdleOf(opening)}${entry}`}
            trailing={<Chip tone="money">{formatMint(opening.hourly)}/h</Chip>}
            onClick={() => run(place.tile)}
          />
        );
      })}
    </div>
  );
}
