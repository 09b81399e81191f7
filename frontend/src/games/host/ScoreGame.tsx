import { Play, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Loaded, Stack, useLoad } from "../../shell";
import { type GameInfo, MEDALS, pictureOf } from "../hub/catalog";
import { MedalMark } from "../hub/MedalMark";
import { ByTurns } from "./ByTurns";
import { ChallengeScores, useChallenge } from "./ChallengeScores";
import { type Game, loadGame } from "./library";
import { Outcome } from "./Outcome";
import { Records } from "./Records";
import css from "./ScoreGame.module.css";
import { Stage } from "./Stage";
import { useRun } from "./useRun";

interface ScoreGameProps {
  info: GameInfo;
  challenge?: string;
}

export default function ScoreGame({ info, challenge }: ScoreGameProps): VNode {
  const game = useLoad(() => loadGame(info.id), [info.id]);
  return (
    <Loaded load={game}>
      {(loaded) => (challenge ? <Versus game={loaded} id={challenge} /> : <Alone game={loaded} />)}
    </Loaded>
  );
}

function Alone({ game }: { game: Game }): VNode {
  const run = useRun(game.id);
  const [byTurns, setByTurns] = useState(false);
  if (byTurns) return <ByTurns game={game} onDone={() => setByTurns(false)} />;
  if (run.ticket) return <Stage game={game} seed={run.ticket.seed} onOver={run.finish} />;
  return (
    <Stack>
      {run.played ? <Outcome game={game} run={run} /> : <Introduction game={game} />}
      <Thresholds game={game} />
      <Button size="large" icon={Play} busy={run.start.busy || run.sending} onClick={run.start.run}>
        {run.played ? "Play again" : "Play"}
      </Button>
      <Button variant="secondary" icon={Users} onClick={() => setByTurns(true)}>
        Take turns on this phone
      </Button>
      <Records game={game} mine={run.played?.result?.best} />
    </Stack>
  );
}

function Versus({ game, id }: { game: Game; id: string }): VNode {
  const run = useRun(game.id, id);
  const { challenge, canPlay } = useChallenge(id, run.played?.result);
  if (run.ticket) return <Stage game={game} seed={run.ticket.seed} onOver={run.finish} />;
  return (
    <Stack>
      {run.played?.failure ? <Outcome game={game} run={run} /> : <Introduction game={game} />}
      <Loaded load={challenge}>{(standing) => <ChallengeScores challenge={standing} />}</Loaded>
      {canPlay && !run.played && (
        <Button size="large" icon={Play} busy={run.start.busy} onClick={run.start.run}>
          Take your go
        </Button>
      )}
    </Stack>
  );
}

function Introduction({ game: { id, about } }: { game: Game }): VNode {
  const keys =
    about.controls === "pointer" ? "arrows to point, Space to press" : "arrows and Space";
  return (
    <div class={css.introduction}>
      <img src={pictureOf(id)} alt="" width={112} height={168} />
      <Stack gap={2}>
        <b>{about.howTo}</b>
        <span class={css.keys}>Keyboard: {keys}. P pauses.</span>
      </Stack>
    </div>
  );
}

function Thresholds({ game }: { game: Game }): VNode {
  return (
    <ul class={css.thresholds}>
      {game.about.medals?.map((score, index) => (
        <li key={score}>
          <MedalMark medal={MEDALS[index]} />
          {score.toLocaleString()}
        </li>
      ))}
    </ul>
  );
}
