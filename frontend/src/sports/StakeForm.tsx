import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  Field,
  formatMint,
  requireSignIn,
  Stack,
  sound,
  toast,
  useAction,
} from "../shell";
import { applyFan } from "./fan";
import { returns } from "./odds";
import type { Board, Match, Outcome } from "./types";

interface StakeFormProps {
  match: Match;
  rules: Board["rules"];
  outcome: Outcome;
  /** What the player already has on this outcome. */
  held: number;
}

export function StakeForm({ match, rules, outcome, held }: StakeFormProps): VNode {
  const [typed, setTyped] = useState(String(rules.least_bet / 100));
  const amount = Math.round(Number(typed) * 100);
  const most = rules.most_a_match - held;
  const fits = amount >= rules.least_bet && amount <= most;
  const bet = useAction(async () => {
    if (!(await requireSignIn())) return;
    applyFan(
      await api.post("/api/sport/matches/{id}/bets", {
        params: { path: { id: match.id } },
        body: { pick: outcome, amount },
      }),
    );
    sound.play("coin");
    toast("Your bet is on. Good luck!", "good");
  });
  if (most < rules.least_bet) return <p>You have {formatMint(held)} on, and can add no more.</p>;
  return (
    <Stack gap={2}>
      <Field
        label={held ? `Add to your ${formatMint(held)}` : "Your stake"}
        inputMode="decimal"
        value={typed}
        onValue={setTyped}
        error={fits ? null : `Bet from ${formatMint(rules.least_bet)} to ${formatMint(most)}.`}
        hint={
          fits &&
          `A win returns ${formatMint(returns(match.pot, outcome, held, amount))} as the pot stands.`
        }
      />
      <Button variant="money" disabled={!fits} busy={bet.busy} onClick={() => bet.run()}>
        Bet {fits && formatMint(amount)}
      </Button>
    </Stack>
  );
}
