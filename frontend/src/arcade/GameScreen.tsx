import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { type Game, loadGame } from "../games/host/library";
import { Records } from "../games/host/Records";
import { Stage } from "../games/host/Stage";
import { useRun } from "../games/host/useRun";
import { pictureOf } from "../games/hub/catalog";
import { Button, Loaded, type Schemas, Sheet, type Slots, Stack, useLoad } from "../shell";
import css from "./Arcade.module.css";
import { CABINETS, loadHall } from "./cabinets";
import { Summary } from "./Summary";

type Hall = Schemas["ArcadeHall"];

export default function GameScreen({ info, onClose }: Slots["arcade-game"]): VNode {
  const parts = useLoad(() => Promise.all([loadGame(info.id), loadHall()]), [info.id]);
  return (
    <Sheet title={info.name} onClose={onClose}>
      <Loaded load={parts}>{([game, hall]) => <Machine game={game} hall={hall} />}</Loaded>
    </Sheet>
  );
}

function Machine({ game, hall }: { game: Game; hall: Hall }): VNode {
  const run = useRun(game.id);
  if (run.ticket) return <Stage game={game} seed={run.ticket.seed} onOver={run.finish} />;
  return (
    <Stack>
      {run.played ? (
        <Summary game={game} run={run} hall={hall} />
      ) : (
        <Guide game={game} hall={hall} />
      )}
      <Button size="large" icon={Play} busy={run.start.busy || run.sending} onClick={run.start.run}>
        {run.played ? "Play again" : "Play"}
      </Button>
      <Records game={game} mine={run.played?.result?.best} />
    </Stack>
  );
}

function Guide({ game: { id, about }, hall }: { game: Game; hall: Hall }): VNode {
  const { tips, keys, paidByKills } = CABINETS[id];
  return (
    <div class={css.guide}>
      <img src={pictureOf(id)} alt="" width={96} height={144} />
      <Stack gap={2}>
        <b>{about.howTo}</b>
        <span class="muted">
          Earns{" "}
          {paidByKills ? "kills × level in credits" : `${hall.credits_a_level} credits a level`}.
        </span>
      </Stack>
      <ul>
        {tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
        <li class={css.keys}>{keys} P pauses.</li>
      </ul>
    </div>
  );
}
