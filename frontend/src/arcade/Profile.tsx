import { ChartColumn, History } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  Card,
  Empty,
  formatCountdown,
  formatDay,
  formatTime,
  ListRow,
  type Load,
  Loaded,
  requireSignIn,
  type Schemas,
  useLoad,
} from "../shell";
import { Credits } from "./Credits";
import { CABINETS } from "./cabinets";
import { summaryOf } from "./Feed";
import { Figures } from "./Figures";

interface ProfileProps {
  profile: Load<Schemas["ArcadeProfile"] | null>;
  creditsADay: number;
}

export function Profile({ profile, creditsADay }: ProfileProps): VNode {
  return (
    <Loaded load={profile}>
      {(totals) =>
        totals ? (
          <>
            <Totals totals={totals} creditsADay={creditsADay} />
            <Card title="Your runs" icon={History}>
              {totals.games ? <Runs /> : <p class="muted">Pick a cabinet to set a first score.</p>}
            </Card>
          </>
        ) : (
          <Card>
            <Empty title="Keep your scores and earn credits">
              <Button onClick={() => requireSignIn()}>Sign in</Button>
            </Empty>
          </Card>
        )
      }
    </Loaded>
  );
}

function Totals(props: { totals: Schemas["ArcadeProfile"]; creditsADay: number }): VNode {
  const { games, score, kills, credits, bests, credits_left_today: left } = props.totals;
  return (
    <Card title="Your record" icon={ChartColumn}>
      <Figures figures={{ Runs: games, Points: score, Kills: kills, Earned: credits }} />
      {Object.entries(bests).map(([game, best]) => (
        <ListRow
          key={game}
          title={CABINETS[game].name}
          detail={`Reached level ${best.level}`}
          trailing={<b>{best.score.toLocaleString()}</b>}
        />
      ))}
      <p class="muted">
        {left.toLocaleString()} of today's {props.creditsADay.toLocaleString()} credits are still to
        be won.
      </p>
    </Card>
  );
}

function detailOf({ game, kills, seconds, finished_at: at }: Schemas["ArcadeLine"]): string {
  const played = `${CABINETS[game].kills}: ${kills} in ${formatCountdown(seconds)}`;
  return `${played} · ${formatDay(at)}, ${formatTime(at)}`;
}

/** A page of history, which leads on to the one before it. */
function Runs({ before }: { before?: string }): VNode {
  const page = useLoad(() => api.get("/api/arcade/history", { params: { query: { before } } }));
  const [wantsOlder, setWantsOlder] = useState(false);
  return (
    <Loaded load={page}>
      {({ runs, before: older }) => (
        <>
          {runs.map((run, index) => (
            <ListRow
              key={index}
              title={`${CABINETS[run.game].name}: ${summaryOf(run)}`}
              detail={detailOf(run)}
              trailing={<Credits amount={run.credits} />}
            />
          ))}
          {older && wantsOlder && <Runs before={older} />}
          {older && !wantsOlder && (
            <Button variant="secondary" onClick={() => setWantsOlder(true)}>
              Older runs
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
