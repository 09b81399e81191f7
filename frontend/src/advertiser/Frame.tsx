import type { ComponentChildren, VNode } from "preact";
import { cx, Mascot } from "../shell";
import css from "./Frame.module.css";

interface FrameProps {
  /** The link or button at the top right. */
  action: ComponentChildren;
  narrow?: boolean;
  children: ComponentChildren;
}

/** The page around everything that an advertiser sees. */
export function Frame({ action, narrow, children }: FrameProps): VNode {
  return (
    <div class={css.frame}>
      <header class={css.top}>
        <a href="/" class={css.home}>
          <Mascot size={34} />
          Newtown
        </a>
        {action}
      </header>
      <main class={cx(css.main, narrow && css.narrow)}>{children}</main>
    </div>
  );
}
