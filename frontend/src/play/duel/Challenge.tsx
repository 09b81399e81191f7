/** A duel before it starts, from each side. */

import { Swords } from "lucide-preact";
import { api, applyDuel, Button, Face, formatMint, useAction } from "../../shell";
import { Haunter } from "../art/Haunter";
import { GhostProgress } from "../ghosts/GhostProgress";
import { nextSlice } from "../stakes";
import type { Duel, Play, Rules } from "../types";
import { Countdown, secondsUntil } from "./Countdown";
import { Moment } from "./Moment";
import { useAlarm } from "./useAlarm";

interface Props {
  duel: Duel;
  rules: Rules;
}

export function Challenged({ duel, rules, standing }: Props & { standing: Play }) {
  const answer = useAction(async (choice: "accept" | "decline") => {
    const params = { path: { id: duel.id } };
    applyDuel(await api.post(`/api/duels/{id}/${choice}`, { params, body: {} }));
  });
  useAlarm(secondsUntil(duel.answer_by));

  return (
    <Moment
      title={`${duel.hunter.name} challenges you!`}
      mood="calm"
      figure={<FaceOff duel={duel} rules={rules} />}
    >
      <p class="muted">
        Rock, paper, scissors, first to {rules.first_to}. No answer counts as a loss.
      </p>
      <GhostProgress ghost={standing} rules={rules} />
      <Button
        size="large"
        wide
        icon={Swords}
        busy={answer.busy}
        onClick={() => answer.run("accept")}
      >
        Accept the duel
      </Button>
      <Button variant="quiet" onClick={() => answer.run("decline")}>
        Give up and lose {formatMint(nextSlice(standing.losses, rules))}
      </Button>
    </Moment>
  );
}

export function AwaitingAnswer({ duel, rules }: Props) {
  return (
    <Moment
      title={`Calling ${duel.ghost.name}…`}
      mood="calm"
      figure={<FaceOff duel={duel} rules={rules} />}
    >
      <p class="muted">If they do not answer in time, you win.</p>
    </Moment>
  );
}

function FaceOff({ duel, rules }: Props) {
  return (
    <>
      <Face id={duel.hunter.id} size={68} />
      <Countdown until={duel.answer_by} seconds={rules.answer_seconds} />
      <Haunter id={duel.ghost.id} look="duel" size={84} />
    </>
  );
}
