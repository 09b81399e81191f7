import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCountdown, Loaded, now, Sheet, Stack } from "../shell";
import { BetCard } from "./BetCard";
import { Broadcast } from "./Broadcast";
import { fan, useFan } from "./fan";
import { Gate } from "./Gate";
import { ICONS } from "./icons";
import { MyBets } from "./MyBets";
import css from "./SportSheet.module.css";
import type { Board, Listing, SportId } from "./types";
import { useBoard } from "./usePolled";

function Status({ listing }: { listing: Listing }): VNode {
  if (listing.latest.state === "live") return <small class={css.live}>Live</small>;
  return <small>in {formatCountdown(Math.max(listing.next.starts_at - now.value, 0))}</small>;
}

function Channels({ board, first }: { board: Board; first?: SportId }): VNode {
  const live = board.sports.find((listing) => listing.latest.state === "live");
  const [chosen, choose] = useState(first ?? live?.id);
  const { latest, next } = board.sports.find(({ id }) => id === chosen) ?? board.sports[0];
  const pass = fan.value?.tickets[latest.id];
  return (
    <Stack>
      <div class={css.channels}>
        {board.sports.map((listing) => {
          const Icon = ICONS[listing.id];
          return (
            <button
              key={listing.id}
              type="button"
              aria-pressed={listing.id === latest.sport}
              onClick={() => choose(listing.id)}
            >
              <Icon size={22} />
              {listing.name}
              <Status listing={listing} />
            </button>
          );
        })}
      </div>
      <div class={css.columns}>
        {pass ? <Broadcast key={latest.id} match={latest} pass={pass} /> : <Gate match={latest} />}
        <Stack>
          <BetCard key={next.id} match={next} board={board} />
          {fan.value && <MyBets fan={fan.value} />}
        </Stack>
      </div>
    </Stack>
  );
}

export default function SportSheet({ sport }: { sport?: SportId }): VNode {
  useFan();
  return (
    <Sheet title="Sport" wide>
      <Loaded load={useBoard()}>{(board) => <Channels board={board} first={sport} />}</Loaded>
    </Sheet>
  );
}
