import { Disc3 } from "lucide-preact";
import type { VNode } from "preact";
import { room } from "../people/room";
import { Chip, closeSheet, ListRow, Sheet, useAction } from "../shell";
import { playTrack } from "./actions";
import { djOf } from "./cast";
import { RESIDENT_TRACK, TRACKS, type TrackId } from "./music/tracks";

export default function DeckSheet(): VNode {
  const playing = djOf(room.value?.people ?? [])?.pose.track ?? RESIDENT_TRACK;
  const choosing = useAction(async (id: TrackId) => {
    await playTrack(id);
    closeSheet();
  });
  return (
    <Sheet title="DJ deck">
      <p class="muted">Pick the next record. Everyone in the room hears it.</p>
      <div>
        {Object.entries(TRACKS).map(([id, { name, about }]) => (
          <ListRow
            key={id}
            leading={<Disc3 size={32} />}
            title={name}
            detail={about}
            trailing={id === playing && <Chip tone="brand">Playing</Chip>}
            onClick={() => choosing.run(id as TrackId)}
          />
        ))}
      </div>
    </Sheet>
  );
}
