import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { TICKS_A_SECOND } from "../games/engine/rules";
import type { Game } from "../games/host/library";
import type { RunControl } from "../games/host/useRun";
import {
  api,
  Button,
  Chip,
  confetti,
  formatCountdown,
  me,
  requireSignIn,
  type Schemas,
  Spinner,
  sound,
  useLoad,
} from "../shell";
import css from "./Arcade.module.css";
import { Credits } from "./Credits";
import { CABINETS } from "./cabinets";
import { Figures } from "./Figures";

interface SummaryProps {
  game: Game;
  run: RunControl;
  hall: Schemas["ArcadeHall"];
}

/** Game over. Once the server has answered, its figures replace the browser's. */
export function Summary({ game, run, hall }: SummaryProps): VNode {
  const { verdict, result, failure } = run.played ?? {};
  const { score = 0, level = 1, kills = 0 } = result ?? verdict ?? {};
  const time = formatCountdown((verdict?.ticks ?? 0) / TICKS_A_SECOND);

  useEffect(() => {
    if (result?.credits) sound.play(result.is_best ? "win" : "coin");
    if (result?.is_best) confetti();
  }, [result]);

  return (
    <div class={css.summary} role="status">
      <div class={css.marquee}>
        <span>Game over</span>
        <strong>{score.toLocaleString()}</strong>
      </div>
      {result?.is_best && <Chip tone="gold">Your best yet</Chip>}
      <Figures figures={{ Level: level, [CABINETS[game.id].kills]: kills, Time: time }} />
      {run.sending && <Spinner inline />}
      {result && <Earnings credits={result.credits} hall={hall} />}
      {failure && !run.sending && (
        <>
          <span>Your credits are waiting: this run is not saved yet. {failure.message}</span>
          <Button variant="secondary" onClick={run.sendAgain}>
            Send it again
          </Button>
        </>
      )}
      {!me.value && (
        <Button variant="quiet" onClick={() => requireSignIn()}>
          Sign in to earn credits
        </Button>
      )}
    </div>
  );
}

function Earnings({ credits, hall }: { credits: number; hall: Schemas["ArcadeHall"] }): VNode {
  const left = useLoad(() => api.get("/api/arcade/profile")).data?.credits_left_today;
  return (
    <>
      {credits > 0 && (
        <b class={css.earned}>
          <Credits amount={credits} from={0} /> credits
        </b>
      )}
      {left === 0 && <span class="muted">You have won all of today's credits.</span>}
      {credits === 0 && !!left && (
        <span class="muted">
          To earn credits, play for {hall.least_seconds} seconds or more, and score.
        </span>
      )}
    </>
  );
}
