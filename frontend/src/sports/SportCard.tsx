import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { Card, Chip, formatCountdown, ListRow, Loaded, now, openSheet } from "../shell";
import { ICONS } from "./icons";
import type { Listing } from "./types";
import { useBoard } from "./usePolled";

function Fixture({ listing }: { listing: Listing }): VNode {
  const live = listing.latest.state === "live";
  const { home, away, score, clock, starts_at } = live ? listing.latest : listing.next;
  const Icon = ICONS[listing.id];
  return (
    <ListRow
      leading={<Icon size={24} />}
      title={`${home.name} v ${away.name}`}
      detail={`${listing.name} · ${live ? clock : "Coming up"}`}
      trailing={
        score ? (
          <Chip tone="danger">
            {score.home}–{score.away}
          </Chip>
        ) : (
          <Chip>{formatCountdown(Math.max(starts_at - now.value, 0))}</Chip>
        )
      }
      onClick={() => openSheet("sport", { sport: listing.id })}
    />
  );
}

export default function SportCard(): VNode {
  return (
    <Card title="Sport" icon={Trophy}>
      <Loaded load={useBoard()}>
        {(board) => board.sports.map((listing) => <Fixture key={listing.id} listing={listing} />)}
      </Loaded>
    </Card>
  );
}
