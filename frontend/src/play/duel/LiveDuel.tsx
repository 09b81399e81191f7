import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  applyDuel,
  Button,
  isLive,
  Mint,
  Modal,
  type Schemas,
  sound,
  useAction,
} from "../../shell";
import { GhostFigure } from "../art/GhostFigure";
import { Fact, Facts } from "../Facts";
import { GhostProgress } from "../ghosts/GhostProgress";
import type { Duel, Rules, Throw } from "../types";
import { AwaitingAnswer, Challenged } from "./Challenge";
import { Countdown, secondsUntil } from "./Countdown";
import { opponentOf } from "./commentary";
import { Moment } from "./Moment";
import { Stage } from "./Stage";
import { verdictOf } from "./verdict";

interface Props {
  duel: Duel;
  player: Schemas["Me"];
  rules: Rules;
  onClose: () => void;
}

/** A real duel from challenge to outcome. It is drawn from the server's view, so a reload resumes it. */
export function LiveDuel(props: Props) {
  const { duel, player, rules, onClose } = props;
  const [mintBefore] = useState(player.mint);
  const outcome = !isLive(duel) && <Outcome {...props} mintBefore={mintBefore} />;

  function scene() {
    if (duel.state === "playing" || duel.turns.length > 0) {
      return <Fight duel={duel} rules={rules} outcome={outcome} />;
    }
    if (outcome) return outcome;
    if (duel.you === "hunter") return <AwaitingAnswer duel={duel} rules={rules} />;
    return <Challenged duel={duel} rules={rules} standing={player.play} />;
  }

  return (
    <Modal label="Duel" onClose={outcome ? onClose : undefined}>
      {scene()}
    </Modal>
  );
}

function Fight({ duel, rules, outcome }: { duel: Duel; rules: Rules; outcome: ComponentChildren }) {
  const send = useAction(async (shape: Throw) => {
    sound.play("tap");
    const request = { params: { path: { id: duel.id } }, body: { turn: duel.turn, throw: shape } };
    applyDuel(await api.post("/api/duels/{id}/throws", request));
  });
  const endsAt = isLive(duel) ? duel.ends_at : null;

  return (
    <Stage
      you={duel.you}
      opponent={duel[opponentOf(duel.you)].name}
      playerIds={{ ghost: duel.ghost.id, hunter: duel.hunter.id }}
      firstTo={rules.first_to}
      turns={duel.turns}
      yourThrow={outcome ? null : duel.your_throw}
      theyThrew={!outcome && duel.they_threw}
      onThrow={send.run}
      centre={endsAt ? <Countdown until={endsAt} seconds={rules.duel_seconds} /> : <b>vs</b>}
      prompt={promptFor(duel)}
      outcome={outcome}
    />
  );
}

function promptFor({ throw_by, ends_at, your_throw }: Duel): string {
  if (!throw_by) return "Pick your throw";
  const left = secondsUntil(Math.min(throw_by, ends_at ?? throw_by));
  return your_throw ? `Locked in. They have ${left} s.` : `They have thrown! You have ${left} s.`;
}

function Outcome({ duel, player, rules, onClose, mintBefore }: Props & { mintBefore: number }) {
  const standing = player.play;
  const { title, mood, text } = verdictOf(duel, standing);
  const finale = standing.state === "golden" || standing.state === "out" ? standing.state : null;

  return (
    <Moment title={title} mood={mood} figure={finale && <GhostFigure look={finale} size={80} />}>
      <p class="muted">{text}</p>
      {standing.role === "ghost" && finale !== "golden" ? (
        <GhostProgress ghost={standing} rules={rules} />
      ) : (
        <Facts>
          <Fact label="Your wallet">
            <Mint amount={player.mint} from={mintBefore} />
          </Fact>
          <Fact label="Wins this game">{standing.wins}</Fact>
        </Facts>
      )}
      <Button wide onClick={onClose}>
        Back to town
      </Button>
    </Moment>
  );
}
