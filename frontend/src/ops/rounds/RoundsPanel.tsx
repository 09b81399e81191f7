import { Hourglass } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  Card,
  Chip,
  formatMint,
  formatTime,
  Loaded,
  type Schemas,
  useLoad,
} from "../../shell";
import css from "../parts.module.css";
import { ReasonSheet } from "../ReasonSheet";
import { Stats } from "../Stats";
import { FlaggedPairs } from "./FlaggedPairs";

interface RoundProps {
  round: Schemas["UnsettledRound"];
  onVoided: () => void;
}

function Standing({ round }: Pick<RoundProps, "round">): VNode {
  if (round.void) return <Chip tone="danger">Void</Chip>;
  if (round.is_late) return <Chip tone="duel">Settling</Chip>;
  return <Chip tone="free">Until {formatTime(round.ends_at)}</Chip>;
}

function Round({ round, onVoided }: RoundProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const voidRound = (reason: string) =>
    api
      .post("/api/ops/rounds/{round}/void", {
        params: { path: { round: round.round } },
        body: { reason },
      })
      .then(onVoided);
  return (
    <Card title={round.name} icon={Hourglass} action={<Standing round={round} />}>
      <Stats figures={{ Ghosts: round.ghosts, Pool: formatMint(round.pool) }} />
      {!round.void && (
        <Button variant="secondary" onClick={() => setAsking(true)}>
          Void this round
        </Button>
      )}
      {isAsking && (
        <ReasonSheet
          title={`Void ${round.name}`}
          action="Void for good"
          danger
          onConfirm={voidRound}
          onClose={() => setAsking(false)}
        >
          <p>
            Duels are called off, what is left of each stake goes back, and the pool burns. Finished
            duels stand.
          </p>
        </ReasonSheet>
      )}
    </Card>
  );
}

export default function RoundsPanel(): VNode {
  const unsettled = useLoad(() => api.get("/api/ops/rounds"));
  return (
    <div class={css.columns}>
      <Loaded load={unsettled}>
        {({ rounds }) =>
          rounds.map((round) => (
            <Round key={round.round} round={round} onVoided={unsettled.reload} />
          ))
        }
      </Loaded>
      <FlaggedPairs />
    </div>
  );
}
