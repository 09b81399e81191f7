import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button, Chip, confetti, Mint, me, requireSignIn, Spinner, sound } from "../../shell";
import { MEDALS, type Medal, medalFor } from "../hub/catalog";
import { MedalMark } from "../hub/MedalMark";
import type { Game } from "./library";
import css from "./ScoreGame.module.css";
import type { RunControl } from "./useRun";

const CHEERS = { bronze: "Bronze!", silver: "Silver!", gold: "Gold!" };

function verdictOn(score: number, medal: Medal | null, bronze: number): string {
  if (medal) return CHEERS[medal];
  return score >= bronze * 0.7 ? "So close" : "No medal this time";
}

/** How the run just played went. Once the server has answered, its word replaces the browser's. */
export function Outcome({ game, run }: { game: Game; run: RunControl }): VNode {
  const { verdict, result, failure } = run.played ?? {};
  const score = result?.score ?? verdict?.score ?? 0;
  const thresholds = game.about.medals ?? null;
  const medal = result ? result.medal : medalFor(score, thresholds);
  const next = thresholds?.findIndex((threshold) => score < threshold) ?? -1;

  useEffect(() => {
    sound.play(medal ? "win" : "lose");
    if (medal) confetti();
  }, [medal]);

  return (
    <div class={css.outcome} role="status">
      {medal && (
        <div class={css.podium}>
          <MedalMark medal={medal} size={92} />
        </div>
      )}
      <b class={css.verdict}>{verdictOn(score, medal, thresholds?.[0] ?? 0)}</b>
      <strong>{score.toLocaleString()}</strong>
      {result?.is_best && <Chip tone="gold">Your best yet</Chip>}
      {thresholds && next >= 0 && (
        <span class="muted">
          {(thresholds[next] - score).toLocaleString()} more for {MEDALS[next]}
        </span>
      )}
      {run.sending && <Spinner inline />}
      {result && result.mint > 0 && (
        <b class={css.pay}>
          <Mint amount={result.mint} from={0} signed />
        </b>
      )}
      {result?.medal && result.rewards_left === 0 && (
        <span class="muted">That is all the medals that pay today.</span>
      )}
      {failure && !run.sending && (
        <>
          <span>This run is not saved yet. {failure.message}</span>
          <Button variant="secondary" size="small" onClick={run.sendAgain}>
            Send it again
          </Button>
        </>
      )}
      {!me.value && (
        <Button variant="quiet" size="small" onClick={() => requireSignIn()}>
          Sign in to earn mint for medals
        </Button>
      )}
    </div>
  );
}
