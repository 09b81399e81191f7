import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { startLiveUpdates } from "../live/updates";
import { Slot } from "../routing/Slot";
import { signInOpen } from "../signin/gate";
import { cx } from "../ui/classes";
import css from "./GameFrame.module.css";
import { Hud } from "./Hud";

interface GameFrameProps {
  /** Float the HUD over a page that fills the screen, rather than put it on a bar above. */
  floating?: boolean;
  children: ComponentChildren;
}

/** Makes a page part of the hourly game: live updates, the HUD and every feature's overlay. */
export function GameFrame({ floating = false, children }: GameFrameProps): VNode {
  useEffect(startLiveUpdates, []);
  return (
    <>
      <div class={cx(signInOpen.value && css.frozen)}>
        <header class={floating ? css.floating : css.bar}>
          <Hud />
        </header>
        {children}
      </div>
      <Slot name="overlay" />
    </>
  );
}
