import { Ghost } from "lucide-preact";
import type { VNode } from "preact";
import { api, Button, Face, Loaded, openSheet, Row, Sheet, town, useLoad } from "../shell";
import { PlayerSlot } from "../shell/frame/PlayerSlot";
import { circle } from "./circle";

function whereIs(id: string): string | null {
  const friend = circle.value?.friends.find((each) => each.id === id);
  if (!friend) return null;
  if (friend.spot) return `Your friend, at ${friend.spot.name}`;
  return friend.in_town ? "Your friend, in town now" : "Your friend";
}

export default function PlayerSheet({ id }: { id: string }): VNode {
  const card = useLoad(
    () => api.getPublic("/api/players/{id}", { params: { path: { id } } }),
    [id],
  );
  const isLit = town.value?.ghosts.some((light) => light.id === id);
  return (
    <Sheet title={card.data?.name ?? "Player"}>
      <Loaded load={card}>
        {({ name, record }) => (
          <>
            <Row gap={4}>
              <Face id={id} size={104} />
              <div>
                <b>{whereIs(id)}</b>
                <p class="muted">Games played: {record.games}</p>
                <p class="muted">Duels won: {record.ghost_wins + record.hunter_wins}</p>
                <p class="muted">Times golden: {record.goldens}</p>
              </div>
            </Row>
            {isLit && (
              <Button icon={Ghost} onClick={() => openSheet("ghost", { id })}>
                See their ghost
              </Button>
            )}
            <PlayerSlot id={id} name={name} />
          </>
        )}
      </Loaded>
    </Sheet>
  );
}
