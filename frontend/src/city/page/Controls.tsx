import { Map as MapIcon, Maximize, Minus, Plus, SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { IconButton, openSheet, Slot } from "../../shell";
import { chooseLite } from "../preferences";
import type { CameraRig } from "../stage/CameraRig";
import css from "./CityPage.module.css";

export const ZOOM_STEP = 1.5;

export function Controls({ rig }: { rig: CameraRig }): VNode {
  return (
    <div class={css.controls}>
      <Slot name="city" />
      <IconButton
        icon={Plus}
        label="Zoom in"
        class={css.zoom}
        onClick={() => rig.zoom(ZOOM_STEP)}
      />
      <IconButton
        icon={Minus}
        label="Zoom out"
        class={css.zoom}
        onClick={() => rig.zoom(1 / ZOOM_STEP)}
      />
      <IconButton icon={Maximize} label="See the whole town" onClick={() => rig.fly(rig.home())} />
      <IconButton icon={MapIcon} label="Lite" onClick={chooseLite} />
      <IconButton
        icon={SlidersHorizontal}
        label="View settings"
        onClick={() => openSheet("city-view")}
      />
    </div>
  );
}
