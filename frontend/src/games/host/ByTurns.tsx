import { Crown, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, confetti, ListRow, Row, Stack } from "../../shell";
import { range } from "../engine/exact";
import type { Game } from "./library";
import { Stage } from "./Stage";
import { anySeed } from "./useRun";

const PARTY_SIZES = [2, 3, 4];

/** Friends pass one phone round and play the same level. Nothing is sent, and nothing is paid. */
export function ByTurns({ game, onDone }: { game: Game; onDone: () => void }): VNode {
  const [seed] = useState(anySeed);
  const [players, setPlayers] = useState(0);
  const [scores, setScores] = useState<number[]>([]);
  const [isPlaying, setPlaying] = useState(false);

  function note(score: number): void {
    setScores([...scores, score]);
    setPlaying(false);
    if (scores.length + 1 === players) confetti();
  }

  if (isPlaying)
    return <Stage game={game} seed={seed} onOver={(run) => note(run.verdict().score)} />;
  const isOver = players > 0 && scores.length === players;
  return (
    <Stack>
      <p>Everyone gets the same level and one go. It is just for fun: no mint moves.</p>
      {players === 0 && (
        <Row spread>
          {PARTY_SIZES.map((size) => (
            <Button key={size} wide onClick={() => setPlayers(size)}>
              {size} players
            </Button>
          ))}
        </Row>
      )}
      {range(players).map((seat) => (
        <ListRow
          key={seat}
          leading={isOver && scores[seat] === Math.max(...scores) && <Crown aria-label="Winner" />}
          title={`Player ${seat + 1}`}
          trailing={<b>{scores[seat]?.toLocaleString() ?? "–"}</b>}
        />
      ))}
      {players > 0 && !isOver && (
        <Button size="large" icon={Play} onClick={() => setPlaying(true)}>
          Player {scores.length + 1}, go
        </Button>
      )}
      <Button variant={isOver ? "primary" : "quiet"} onClick={onDone}>
        {isOver ? "Done" : "Back"}
      </Button>
    </Stack>
  );
}
