import { useEffect } from "preact/hooks";
import { api, Loaded, Progress, Row, refreshMe, Sheet, Stack, useLoad } from "../shell";
import { BadgeGrid } from "./BadgeGrid";
import { type Badge, FAMILIES } from "./looks";

export default function BadgesSheet() {
  const load = useLoad(() => api.get("/api/badges"));
  return (
    <Sheet title="My badges" wide>
      <Loaded load={load}>{({ badges }) => <Cabinet badges={badges} />}</Loaded>
    </Sheet>
  );
}

function Cabinet({ badges }: { badges: Badge[] }) {
  const fresh = badges.filter((badge) => badge.is_new);
  const earned = badges.filter((badge) => badge.earned_at).length;

  useEffect(() => {
    if (fresh.length === 0) return;
    const body = { ids: fresh.map((badge) => badge.id) };
    // If this is lost, they are only called new once more.
    api.post("/api/badges/seen", { body }).then(refreshMe, console.warn);
  }, [badges]);

  return (
    <Stack>
      <b>
        {earned} of {badges.length} earned
      </b>
      <Progress label="Badges earned" value={earned} max={badges.length} tone="gold" />
      {fresh.length > 0 && <Shelf label="New!" badges={fresh} />}
      {Object.entries(FAMILIES).map(([group, { label }]) => (
        <Shelf key={group} label={label} badges={badges.filter((badge) => badge.group === group)} />
      ))}
    </Stack>
  );
}

function Shelf({ label, badges }: { label: string; badges: Badge[] }) {
  return (
    <section aria-label={label}>
      <Row spread>
        <h3>{label}</h3>
        <span class="muted">
          {badges.filter((badge) => badge.earned_at).length}/{badges.length}
        </span>
      </Row>
      <BadgeGrid badges={badges} isMine />
    </section>
  );
}
