import { Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { api, Card, Face, ListRow, myId, onPush, type Schemas, useLoad } from "../../shell";

type Challenge = Schemas["GameChallenge"];

/** A challenge's standing, fetched again whenever either player finishes. */
export function useChallenge(id: string, ownResult: unknown) {
  const read = () => api.get("/api/game-challenges/{id}", { params: { path: { id } } });
  const challenge = useLoad(read, [id, ownResult]);
  useEffect(() => onPush("game_challenge", challenge.reload), [challenge.reload]);
  const mine = challenge.data?.players.find((player) => player.id === myId.value);
  return { challenge, hasPlayed: mine?.started ?? true };
}

function headline({ players: [first, second] }: Challenge): string {
  if (first.score === null || second.score === null)
    return `${first.name} challenges ${second.name}`;
  if (first.score === second.score) return "A dead heat";
  return `${(first.score > second.score ? first : second).name} wins`;
}

export function ChallengeScores({ challenge }: { challenge: Challenge }): VNode {
  return (
    <Card title={headline(challenge)} icon={Swords} tone="brand">
      {challenge.players.map(({ id, name, started, score }) => (
        <ListRow
          key={id}
          leading={<Face id={id} />}
          title={name}
          trailing={<b>{score?.toLocaleString() ?? (started ? "Playing" : "To play")}</b>}
        />
      ))}
    </Card>
  );
}
