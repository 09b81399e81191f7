import type { VNode } from "preact";
import type { Slots } from "../extend";
import { Slot } from "../routing/Slot";
import css from "./PlayerSlot.module.css";

/** What features offer on a player's card. Their buttons go two to a row. */
export function PlayerSlot(player: Slots["player"]): VNode {
  return (
    <div class={css.slot}>
      <Slot name="player" props={player} />
    </div>
  );
}
