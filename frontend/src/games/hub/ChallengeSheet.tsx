import type { VNode } from "preact";
import { api, openSheet, Sheet, useAction } from "../../shell";
import type { GameInfo } from "./catalog";
import { GameList } from "./GameList";

/** Pick the game for a challenge to someone in the same place. */
export default function ChallengeSheet({ to, name }: { to: string; name: string }): VNode {
  const challenge = useAction(async ({ id }: GameInfo) => {
    const issued = await api.post("/api/game-challenges", { body: { game: id, to } });
    openSheet("versus", { id, challenge: issued.id });
  });
  return (
    <Sheet title={`Challenge ${name}`} wide>
      <p>You both get the same level and one go each. It is for honour: no mint moves.</p>
      <GameList kinds={["score"]} onPick={challenge.run} />
    </Sheet>
  );
}
