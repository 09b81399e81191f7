import { MonitorPlay, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Ranking } from "../../progress/Ranking";
import { api, Button, Card, Loaded, useAction, useLoad } from "../../shell";
import type { Change } from "../engine/run";
import { loadBests } from "../hub/bests";
import type { Game } from "./library";
import { Stage } from "./Stage";

/** A game's top ten, the player's own best, and the best run of all to watch. */
export function Records({ game, mine }: { game: Game; mine?: number }): VNode {
  const request = { params: { path: { id: game.id } } };
  const board = useLoad(() => api.getPublic("/api/public/games/{id}/board", request), [mine]);
  const stored = useLoad(async () => (mine ? null : loadBests()));
  const best = mine ?? stored.data?.games[game.id]?.score;
  const [replay, setReplay] = useState<{ seed: number; inputs: Change[] } | null>(null);
  const watch = useAction(async () => {
    const { seed, inputs } = await api.getPublic("/api/public/games/{id}/replay", request);
    setReplay({ seed, inputs: inputs as Change[] });
  });

  if (replay) {
    const { seed, inputs } = replay;
    return <Stage game={game} seed={seed} recording={inputs} onOver={() => setReplay(null)} />;
  }
  return (
    <Card
      title="Top ten"
      icon={Trophy}
      action={!!best && <b>Your best: {best.toLocaleString()}</b>}
    >
      <Loaded
        load={board}
        isEmpty={({ rows }) => rows.length === 0}
        empty={<p class="muted">Nobody has set a score yet.</p>}
      >
        {({ rows }) => (
          <>
            <Ranking rows={rows} />
            <Button variant="secondary" icon={MonitorPlay} busy={watch.busy} onClick={watch.run}>
              Watch the best run
            </Button>
          </>
        )}
      </Loaded>
    </Card>
  );
}
