import { Ticket } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Card,
  Chip,
  formatCountdown,
  formatDay,
  formatMint,
  formatTime,
  now,
  Stack,
} from "../shell";
import css from "./BetCard.module.css";
import { fan } from "./fan";
import { potTotal, returns } from "./odds";
import { StakeForm } from "./StakeForm";
import { TicketButton } from "./TicketButton";
import type { Board, Match, Outcome } from "./types";

function Billing({ match, outcome }: { match: Match; outcome: Outcome }): VNode {
  const side = outcome === "draw" ? null : match[outcome];
  const staked = match.pot.stakes[outcome];
  return (
    <>
      <i style={{ background: side?.colour }} />
      <span>
        <b>{side?.name ?? "A draw"}</b>
        {side && (
          <small>
            Attack {side.attack}/5 · Defence {side.defence}/5
          </small>
        )}
      </span>
      {staked > 0 && (
        <Chip tone="money">×{(returns(match.pot, outcome, staked) / staked).toFixed(2)}</Chip>
      )}
    </>
  );
}

function whyClosed(match: Match, board: Board): string | null {
  const until = fan.value?.excluded_until;
  if (until)
    return `You are on a break from betting until ${formatDay(until)}, ${formatTime(until)}.`;
  if (!board.bets_on) return "Bets are paused for now.";
  return now.value >= match.starts_at ? "Bets have closed." : null;
}

export function BetCard({ match, board }: { match: Match; board: Board }): VNode {
  const [tapped, tap] = useState<Outcome | null>(null);
  const bet = fan.value?.bets.find((slip) => slip.match === match.id);
  const chosen = bet?.pick ?? tapped;
  const closed = whyClosed(match, board);
  const total = potTotal(match.pot);
  const prompt = chosen ? "" : "Pick a result to bet.";
  const pot = total ? `${formatMint(total)} in the pot.` : prompt;
  const cut = match.pot.cut_percent;
  const terms = `Winners share the pot, less ${cut}%. If nobody wins, every bet comes back.`;
  return (
    <Card
      title="Up next"
      action={<Chip tone="brand">{formatCountdown(Math.max(match.starts_at - now.value, 0))}</Chip>}
    >
      <Stack gap={2}>
        {(Object.keys(match.pot.stakes) as Outcome[]).map((outcome) => (
          <button
            key={outcome}
            type="button"
            class={css.outcome}
            aria-pressed={outcome === chosen}
            disabled={closed !== null || (bet && bet.pick !== outcome)}
            onClick={() => tap(outcome)}
          >
            <Billing match={match} outcome={outcome} />
          </button>
        ))}
        {chosen && !closed && (
          <StakeForm match={match} rules={board.rules} outcome={chosen} held={bet?.stake ?? 0} />
        )}
        <small class="muted">{closed ?? `${pot} ${terms}`}</small>
        {fan.value?.tickets[match.id] ? (
          <Chip tone="money" icon={Ticket}>
            Your seat is booked
          </Chip>
        ) : (
          <TicketButton match={match} />
        )}
      </Stack>
    </Card>
  );
}
