import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Card, Chip, formatMint, formatTime, ListRow, Stack } from "../shell";
import { TakeABreak } from "./TakeABreak";
import type { Fan } from "./types";

const SHOWN_BETS = 5;

function Standing({ stake, payout }: Fan["bets"][number]): VNode {
  if (payout === null) return <Chip tone="brand">Open</Chip>;
  if (payout === 0) return <Chip>Lost</Chip>;
  return <Chip tone="money">{payout > stake ? `Won ${formatMint(payout)}` : "Stake back"}</Chip>;
}

export function MyBets({ fan }: { fan: Fan }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <Card title="Your bets">
      <Stack gap={1}>
        {fan.bets.slice(0, SHOWN_BETS).map((slip) => (
          <ListRow
            key={slip.match}
            title={slip.backed}
            detail={`${formatMint(slip.stake)} · ${slip.title}`}
            trailing={<Standing {...slip} />}
          />
        ))}
        <small class="muted">
          Daily limit: {formatMint(fan.left_today)} left until {formatTime(fan.resets_at)}.
        </small>
        <Button variant="quiet" size="small" onClick={() => setAsking(true)}>
          Take a break from betting
        </Button>
      </Stack>
      {asking && <TakeABreak onClose={() => setAsking(false)} />}
    </Card>
  );
}
