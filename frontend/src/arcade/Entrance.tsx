import type { VNode } from "preact";
import type { Slots } from "../shell";
import css from "./Arcade.module.css";

export default function Entrance({ kind }: Slots["inside"]): VNode | null {
  if (kind !== "arcade") return null;
  return (
    <a class={css.marquee} href="/arcade">
      <strong>The Arcade</strong>
      <span>Step up to the cabinets</span>
    </a>
  );
}
