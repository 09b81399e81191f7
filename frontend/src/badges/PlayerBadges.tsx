import { api, myId, useLoad } from "../shell";
import { BadgeGrid } from "./BadgeGrid";
import { TIERS } from "./looks";

const SHOWN = 3;

/** A player's finest badges. Their card is complete without them, so a failure shows nothing. */
export default function PlayerBadges({ id }: { id: string }) {
  const params = { path: { id } };
  const { data } = useLoad(
    () => api.getPublic("/api/public/players/{id}/badges", { params }),
    [id],
  );
  if (!data?.badges.length) return null;
  const finest = data.badges.toSorted(
    (one, other) => TIERS[other.tier].stars - TIERS[one.tier].stars,
  );
  return <BadgeGrid badges={finest.slice(0, SHOWN)} isMine={id === myId.value} />;
}
