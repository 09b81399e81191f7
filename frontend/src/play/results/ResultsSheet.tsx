import { useEffect } from "preact/hooks";
import {
  api,
  Chip,
  Face,
  formatMint,
  ListRow,
  Loaded,
  Mint,
  play,
  refreshMe,
  Sheet,
  Slot,
  Spinner,
  Stack,
  socketUp,
  town,
  useLoad,
} from "../../shell";
import { RECHECK_SECONDS } from "../../shell/live/pace";
import { GhostFigure } from "../art/GhostFigure";
import { HunterFigure } from "../art/HunterFigure";
import { Moment } from "../duel/Moment";
import { Fact, Facts } from "../Facts";
import { StakeButton } from "../now/StakeButton";
import type { RoundResult } from "../types";
import { count, scoreline } from "../words";

export default function ResultsSheet({ round }: { round: number }) {
  const load = useLoad(
    () => api.get("/api/results/{round}", { params: { path: { round } } }),
    [round],
  );
  const canJoin = town.value?.phase === "join" && play.value?.role === "hunter";

  useEffect(() => {
    if (!load.data) return;
    if (load.data.summary.settled) {
      // With the socket down, nothing else tells the wallet that the prize has come.
      if (!socketUp.peek()) void refreshMe();
      return;
    }
    // The whole town waits at once, so it waits on the cached summary.
    const timer = setInterval(async () => {
      const request = { params: { path: { round } } };
      const summary = await api.getPublic("/api/rounds/{round}", request).catch(() => null);
      if (summary?.settled) load.reload();
    }, RECHECK_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [load.data]);

  return (
    <Sheet title="Results">
      <Stack>
        <Loaded load={load}>
          {(result) => (result.summary.settled ? <Settled result={result} /> : <Counting />)}
        </Loaded>
        {canJoin && town.value && <StakeButton town={town.value} />}
      </Stack>
    </Sheet>
  );
}

function Counting() {
  return (
    <Moment title="Counting the pool…" mood="calm" figure={<Spinner />}>
      <p class="muted">You are paid whether or not you wait here.</p>
    </Moment>
  );
}

function headline({ summary, prize, net }: RoundResult): string {
  if (summary.void) return "This game was called off";
  if (prize > 0) return "You share the pool!";
  return net > 0 ? "A good hour's hunting" : "That's the hour";
}

function Settled({ result }: { result: RoundResult }) {
  const { summary, role, state, prize, stake_back, net } = result;
  const figure =
    role === "ghost" ? <GhostFigure look={state} size={88} /> : <HunterFigure size={88} />;
  return (
    <Stack>
      <Moment title={headline(result)} mood={prize > 0 || net > 0 ? "win" : "calm"} figure={figure}>
        <p class="muted">
          As a {role} in {summary.name}: {scoreline(result)}.
        </p>
        <Facts>
          {role === "ghost" && <Fact label="Stake back">{formatMint(stake_back)}</Fact>}
          <Fact label="Prize">{formatMint(prize)}</Fact>
          <Fact label="Overall">
            <Mint amount={net} from={0} signed />
          </Fact>
        </Facts>
        <p class="muted">{poolStory(summary)}</p>
      </Moment>
      <div>
        {summary.winners.map((winner) => (
          <ListRow
            key={winner.id}
            leading={<Face id={winner.id} />}
            detail={winner.role === "ghost" ? "Golden ghost" : "Hunter"}
            title={winner.name}
            trailing={<Chip tone="money">{formatMint(summary.share)}</Chip>}
          />
        ))}
      </div>
      <Slot name="results" props={{ round: summary.round }} />
    </Stack>
  );
}

function poolStory({ pool, winner_count, burned }: RoundResult["summary"]): string {
  if (pool === 0) return "The prize pool stayed empty.";
  if (winner_count === 0) return `Nobody won the ${formatMint(pool)} pool, so it burned.`;
  return `The ${formatMint(pool)} pool went to ${count(winner_count, "winner")}; ${formatMint(burned)} of it burned.`;
}
