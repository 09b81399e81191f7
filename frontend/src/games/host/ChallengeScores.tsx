import { Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import {
  api,
  Card,
  confetti,
  Face,
  formatCountdown,
  ListRow,
  myId,
  now,
  onPush,
  type Schemas,
  sound,
  useLoad,
} from "../../shell";

type Challenge = Schemas["GameChallenge"];

const POLL_MS = 8000;

/** A challenge's standing, fetched again whenever either player finishes. */
export function useChallenge(id: string, ownResult: unknown) {
  const read = () => api.get("/api/game-challenges/{id}", { params: { path: { id } } });
  const challenge = useLoad(read, [id]);
  useEffect(() => void (ownResult && challenge.reload()), [ownResult]);
  useEffect(() => onPush("game_challenge", challenge.reload), [challenge.reload]);
  const isSettled = challenge.data?.players.every((player) => player.score !== null);
  // A push may be lost, and none says that the other player has begun.
  useEffect(() => {
    if (isSettled) return;
    const timer = setInterval(() => document.hidden || challenge.reload(), POLL_MS);
    return () => clearInterval(timer);
  }, [isSettled]);
  const mine = challenge.data?.players.find((player) => player.id === myId.value);
  const isOpen = now.value < (challenge.data?.start_by ?? 0);
  return { challenge, canPlay: isOpen && mine?.started === false };
}

function winnerOf({ players: [first, second] }: Challenge): Challenge["players"][0] | undefined {
  if (first.score === null || second.score === null || first.score === second.score) return;
  return first.score > second.score ? first : second;
}

function headline(challenge: Challenge): string {
  const [first, second] = challenge.players;
  const winner = winnerOf(challenge);
  if (winner) return winner.id === myId.value ? "You win!" : `${winner.name} wins`;
  const isLevel = first.score !== null && first.score === second.score;
  return isLevel ? "A dead heat" : `${first.name} challenges ${second.name}`;
}

export function ChallengeScores({ challenge }: { challenge: Challenge }): VNode {
  const winner = winnerOf(challenge)?.id;
  const secondsLeft = challenge.start_by - now.value;
  const toPlay = secondsLeft > 0 ? `${formatCountdown(secondsLeft)} to start` : "Did not play";
  useEffect(() => {
    if (winner) sound.play(winner === myId.value ? "win" : "lose");
    if (winner === myId.value) confetti();
  }, [winner]);
  return (
    <Card title={headline(challenge)} icon={Swords} tone="brand">
      {challenge.players.map(({ id, name, started, score }) => (
        <ListRow
          key={id}
          leading={<Face id={id} />}
          title={name}
          trailing={<b>{score?.toLocaleString() ?? (started ? "Started" : toPlay)}</b>}
        />
      ))}
    </Card>
  );
}
