import { MonitorPlay, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Ranking } from "../../progress/Ranking";
import {
  api,
  Button,
  Card,
  Loaded,
  myId,
  type Schemas,
  Sheet,
  useAction,
  useLoad,
} from "../../shell";
import { Scene } from "./Scene";
import { at, STEP_MS } from "./useTable";

type Replay = Schemas["TableReplay"];

/** A game's top ten, and the leader's best win to watch. */
export function Records({ game }: { game: string }): VNode {
  const board = useLoad(() => api.getPublic("/api/public/games/{id}/board", at(game)), [game]);
  const bests = useLoad(async () => (myId.value ? api.get("/api/bests") : null));
  const points = bests.data?.games[game]?.score;
  const [replay, setReplay] = useState<Replay>();
  const watch = useAction(async () =>
    setReplay(await api.getPublic("/api/public/table-games/{id}/replay", at(game))),
  );
  return (
    <Card title="Top ten" icon={Trophy} action={!!points && <b>Your points: {points}</b>}>
      <p class="muted">Each bronze is 1 point, each silver 2 and each gold 3.</p>
      <Loaded
        load={board}
        isEmpty={({ rows }) => rows.length === 0}
        empty={<p>Nobody has beaten the computer yet.</p>}
      >
        {({ rows }) => (
          <>
            <Ranking rows={rows} />
            <Button variant="secondary" icon={MonitorPlay} busy={watch.busy} onClick={watch.run}>
              Watch the best win
            </Button>
          </>
        )}
      </Loaded>
      {replay && (
        <Sheet title="The best win" onClose={() => setReplay(undefined)}>
          <Playback game={game} replay={replay} />
        </Sheet>
      )}
    </Card>
  );
}

function Playback({ game, replay: { frames, seats } }: { game: string; replay: Replay }): VNode {
  const [index, setIndex] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setIndex(Math.min(index + 1, frames.length - 1)), STEP_MS);
    return () => clearTimeout(timer);
  }, [index]);
  return (
    <>
      <Scene game={game} frame={frames[index]} seats={seats} />
      <input
        type="range"
        aria-label="Move"
        max={frames.length - 1}
        value={index}
        onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}
