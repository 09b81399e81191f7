import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { avatarFromSeed } from "../avatar/options";
import { isBlocked } from "../people/circle";
import { room } from "../people/room";
import { here } from "../places/here";
import { api, Button, myId, Sheet, town, useAction } from "../shell";
import css from "./Inside.module.css";
import { PHOTO, paintPhoto } from "./photo";

export default function BoothSheet(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [guestId, setGuestId] = useState("");
  const people = room.value?.people ?? [];
  const others = people.filter(({ id }) => id !== myId.value && !isBlocked(id));
  const sitters = people.filter(({ id }) => id === myId.value || id === guestId);
  const caption = `${here.value?.name ?? "Newtown"}, ${town.value?.name}`;

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen)
      paintPhoto(
        pen,
        sitters.map(({ id, avatar }) => avatar ?? avatarFromSeed(id)),
        caption,
      );
  });
  const saving = useAction(async () => {
    const href = canvas.current?.toDataURL("image/png");
    Object.assign(document.createElement("a"), { href, download: "newtown-photo.png" }).click();
    await api.post("/api/photo-booth", { body: {} });
  });

  return (
    <Sheet title="Photo booth">
      <canvas
        ref={canvas}
        class={css.photo}
        {...PHOTO}
        role="img"
        aria-label={`Four photos at ${caption}`}
      />
      {others.length > 0 && (
        <label class={css.partner}>
          With
          <select value={guestId} onChange={(event) => setGuestId(event.currentTarget.value)}>
            <option value="">Just me</option>
            {others.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <Button icon={Download} busy={saving.busy} onClick={() => saving.run()}>
        Save the picture
      </Button>
    </Sheet>
  );
}
