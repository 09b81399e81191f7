import { Crosshair, Ghost } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { currentRound } from "../chat/unread";
import { api, Chip, Empty, Loaded, town, useLoad } from "../shell";
import { circle } from "./circle";
import { FriendButton } from "./FriendButton";
import { PersonRow } from "./PersonRow";

const REFRESH_MS = 15_000;
const MOST_GHOSTS = 100;

export function Townspeople(): VNode {
  const list = useLoad(
    () => api.getPublic("/api/public/people"),
    [currentRound.value, circle.value?.round],
  );
  useEffect(() => {
    const refreshing = setInterval(() => document.hidden || list.reload(), REFRESH_MS);
    return () => clearInterval(refreshing);
  }, [list.reload]);

  const listed = list.data?.people ?? [];
  // The list holds the latest arrivals, and in a big town the ghosts came before all of them.
  const earlier = (town.value?.ghosts ?? [])
    .slice(0, MOST_GHOSTS)
    .filter((light) => !listed.some((person) => person.id === light.id))
    .map(({ id, name }) => ({ id, name, role: "ghost" }));
  const people = [...listed, ...earlier].sort(
    (one, other) => one.role.localeCompare(other.role) || one.name.localeCompare(other.name),
  );
  const empty = <Empty title="Nobody yet">Players show here as they come to this town.</Empty>;

  return (
    <Loaded load={list} isEmpty={() => people.length === 0} empty={empty}>
      {() => (
        <div>
          {people.map((person) => (
            <PersonRow
              key={person.id}
              person={person}
              detail={<RoleChip isGhost={person.role === "ghost"} />}
            >
              <FriendButton id={person.id} name={person.name} />
            </PersonRow>
          ))}
        </div>
      )}
    </Loaded>
  );
}

function RoleChip({ isGhost }: { isGhost: boolean }): VNode {
  return (
    <Chip tone={isGhost ? "free" : "plain"} icon={isGhost ? Ghost : Crosshair}>
      {isGhost ? "Ghost" : "Hunter"}
    </Chip>
  );
}
