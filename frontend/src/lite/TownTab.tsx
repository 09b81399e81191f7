import type { VNode } from "preact";
import { Failed, refreshTown, Slot, Spinner, town } from "../shell";
import { townError } from "../shell/live/town";
import css from "./Lite.module.css";

/** Cards with a negative order are what to do now, so a phone shows them above the map. */
export default function TownTab(): VNode {
  if (!town.value) {
    return townError.value ? <Failed error={townError.value} onRetry={refreshTown} /> : <Spinner />;
  }
  return (
    <div class={css.town}>
      <div class={css.first}>
        <Slot name="home" only={(order) => order < 0} />
      </div>
      <div class={css.map}>
        <Slot name="map" />
      </div>
      <div class={css.rest}>
        <Slot name="home" only={(order) => order >= 0} />
      </div>
    </div>
  );
}
