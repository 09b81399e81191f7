import { useEffect, useState } from "preact/hooks";
import { api, Button, closeSheet, duel, isLive, Sheet, sound, town, useAction } from "../../shell";
import type { Role, Throw, Turn } from "../types";
import { Moment } from "./Moment";
import { Stage } from "./Stage";

interface Practice {
  opponent: string;
  turns: Turn[];
  winner: Role | null;
}

export default function PracticeDuel() {
  const [attempt, setAttempt] = useState(0);
  const challenged = duel.value !== null && isLive(duel.value);
  // A real duel takes over the stage and the keys.
  useEffect(() => {
    if (challenged) closeSheet();
  }, [challenged]);

  return (
    <Sheet title="Practice duel">
      {town.value && (
        <Bout
          key={attempt}
          firstTo={town.value.rules.first_to}
          onAgain={() => setAttempt(attempt + 1)}
        />
      )}
    </Sheet>
  );
}

function Bout({ firstTo, onAgain }: { firstTo: number; onAgain: () => void }) {
  const [practice, setPractice] = useState<Practice | null>(null);
  const [chosen, setChosen] = useState<Throw | null>(null);
  const turns = practice?.turns ?? [];
  const send = useAction(async (shape: Throw) => {
    sound.play("tap");
    setChosen(shape);
    setPractice(await api.post("/api/practice", { body: { throw: shape, turns } }));
  });
  const won = practice?.winner === "hunter";

  return (
    <Stage
      you="hunter"
      opponent={`${practice?.opponent ?? "Your coach"} (NPC)`}
      firstTo={firstTo}
      turns={turns}
      yourThrow={send.busy ? chosen : null}
      theyThrew={false}
      onThrow={send.run}
      centre={<b>vs</b>}
      prompt="Pick your throw. No mint is at stake."
      outcome={
        practice?.winner && (
          <Moment title={won ? "You won!" : "You lost"} mood={won ? "win" : "lose"}>
            <p class="muted">
              That was the computer. The lights on the map are real players, with mint at stake.
            </p>
            <Button wide onClick={onAgain}>
              Play again
            </Button>
          </Moment>
        )
      }
    />
  );
}
