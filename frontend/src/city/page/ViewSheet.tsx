import type { Signal } from "@preact/signals";
import { Landmark, type LucideIcon, Map as MapIcon, Volume2 } from "lucide-preact";
import type { VNode } from "preact";
import { Chip, ListRow, Sheet, sound } from "../../shell";
import { chooseLite, showsFamousPlaces } from "../preferences";

export default function ViewSheet(): VNode {
  return (
    <Sheet title="View settings">
      <Switch
        icon={Landmark}
        title="Famous places"
        detail="Three real sights just outside the town"
        isOn={showsFamousPlaces}
      />
      <Switch
        icon={Volume2}
        title="Sound"
        detail="Traffic, rain, birds and the game"
        isOn={sound.enabled}
      />
      <ListRow
        leading={<MapIcon />}
        title="Switch to Lite"
        detail="The same game on a flat map, for less data and battery"
        onClick={chooseLite}
      />
      <p class="muted">
        Drag to move, and scroll or pinch to zoom. Turn with the right mouse button or two fingers.
        Tap any building to see what it is.
      </p>
    </Sheet>
  );
}

interface SwitchProps {
  icon: LucideIcon;
  title: string;
  detail: string;
  isOn: Signal<boolean>;
}

function Switch({ icon: Icon, title, detail, isOn }: SwitchProps): VNode {
  return (
    <ListRow
      leading={<Icon />}
      title={title}
      detail={detail}
      trailing={<Chip tone={isOn.value ? "brand" : "plain"}>{isOn.value ? "On" : "Off"}</Chip>}
      onClick={() => {
        isOn.value = !isOn.value;
      }}
    />
  );
}
