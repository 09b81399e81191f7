import { Play, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Loaded, Stack, useLoad } from "../../shell";
import type { Button as Control } from "../engine/rules";
import { type GameInfo, pictureOf } from "../hub/catalog";
import { ByTurns } from "./ByTurns";
import { ChallengeScores, useChallenge } from "./ChallengeScores";
import { takesSwipes } from "./Controller";
import { type Game, loadGame } from "./library";
import { MedalTrack } from "./MedalTrack";
import { Outcome } from "./Outcome";
import { Records } from "./Records";
import css from "./ScoreGame.module.css";
import { SoundSwitch } from "./SoundSwitch";
import { Stage } from "./Stage";
import { KEY_NAMES } from "./TouchPad";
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
  const score = (run.played?.result ?? run.played?.verdict)?.score ?? 0;
  if (byTurns) return <ByTurns game={game} onDone={() => setByTurns(false)} />;
  if (run.ticket) return <Stage game={game} seed={run.ticket.seed} onOver={run.finish} />;
  return (
    <Stack>
      {run.played ? <Outcome game={game} run={run} /> : <Introduction game={game} />}
      <div class={css.thresholds}>
        <MedalTrack score={score} medals={game.about.medals ?? []} labelled />
      </div>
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

function Introduction({ game }: { game: Game }): VNode {
  return (
    <div class={css.introduction}>
      <img src={pictureOf(game.id)} alt="" width={112} height={168} />
      <Stack gap={2}>
        <b>{game.about.howTo}</b>
        {takesSwipes(game.about.controls) && (
          <span class={css.swipes}>Use the buttons, or swipe.</span>
        )}
        <span class={css.keys}>Keyboard: {keysOf(game)}. P pauses.</span>
        <SoundSwitch />
      </Stack>
    </div>
  );
}

function keysOf({ about: { controls }, view }: Game): string {
  if (view.keys) return "the number keys";
  if (controls === "pointer") return "arrows to point, Space to press";
  const names = Object.keys(controls).map((button) => KEY_NAMES[button as Control] ?? "arrows");
  return [...new Set(names)].join(" and ");
}
