import type { Signal } from "@preact/signals";
import { FastForward, MapPin, SwitchCamera } from "lucide-preact";
import type { VNode } from "preact";
import { Button, IconButton, openSheet } from "../../shell";
import { RIDES, type Ride } from "../catalog";
import { getOff } from "../riding";
import css from "./RideBar.module.css";

export interface Dashboard {
  ride: Ride;
  caption: Signal<string>;
  percent: Signal<number>;
  isOnBoard: Signal<boolean>;
  skip(): void;
}

export function RideBar({ ride, caption, percent, isOnBoard, skip }: Dashboard): VNode {
  const switchView = () => {
    isOnBoard.value = !isOnBoard.value;
  };
  return (
    <section class={css.bar} aria-label={`${RIDES[ride].label} ride`}>
      <p class={css.words}>
        <b>{caption}</b>
        <small>{RIDES[ride].label} · drag to look round</small>
      </p>
      <div class={css.buttons}>
        {ride === "balloon" && (
          <IconButton icon={MapPin} label="Choose a place" onClick={() => openSheet("directory")} />
        )}
        <IconButton
          icon={SwitchCamera}
          label={isOnBoard.value ? "Watch from outside" : "Sit on board"}
          onClick={switchView}
        />
        <IconButton icon={FastForward} label="Skip ahead" onClick={skip} />
        <Button onClick={getOff}>Get off</Button>
      </div>
      <progress class={css.progress} aria-label="Journey" max={100} value={percent.value} />
    </section>
  );
}
