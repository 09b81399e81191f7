import { DoorOpen, MapPin } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { me, openSheet, town } from "../shell";
import { HudButton } from "../shell/frame/HudButton";
import css from "./HereButton.module.css";

/** Or rooms would fill with people who have closed their tab. A beacon outlives the page. */
function leaveWithPage(): void {
  if (me.peek()?.living.place) navigator.sendBeacon("/api/places/leave");
}

/** Back into the place that the player is in, or else to the directory. */
export default function HereButton() {
  useEffect(() => {
    addEventListener("pagehide", leaveWithPage);
    return () => removeEventListener("pagehide", leaveWithPage);
  }, []);

  const place = me.value?.living.place;
  if (town.value?.phase !== "hunt") return null;
  if (place?.round !== town.value.round) {
    return (
      <span class={css.search}>
        <HudButton icon={MapPin} label="Find a place" onClick={() => openSheet("directory")} />
      </span>
    );
  }
  return (
    <HudButton
      icon={DoorOpen}
      tone="brand"
      label={`You are in ${place.name}`}
      onClick={() => openSheet("inside")}
    >
      <span class={css.name}>{place.name}</span>
    </HudButton>
  );
}
