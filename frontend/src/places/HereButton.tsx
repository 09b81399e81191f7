import { DoorOpen, MapPin } from "lucide-preact";
import { openSheet, town } from "../shell";
import { HudButton } from "../shell/frame/HudButton";
import css from "./HereButton.module.css";
import { here } from "./here";

/** Back into the place that the player is in, or else to the directory. */
export default function HereButton() {
  const place = here.value;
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
