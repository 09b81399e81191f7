import type { ComponentChildren, VNode } from "preact";
import { LegalLinks } from "../../legal/links";
import { cx } from "../ui/classes";
import { Mascot } from "../ui/Mascot";
import css from "./PageFrame.module.css";

interface PageFrameProps {
  /** The link or button at the top right. */
  action: ComponentChildren;
  narrow?: boolean;
  children: ComponentChildren;
}

/** The frame of a page that is outside the hourly game, such as an advertiser's. */
export function PageFrame({ action, narrow, children }: PageFrameProps): VNode {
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
      <footer class={css.foot}>
        <LegalLinks />
      </footer>
    </div>
  );
}
