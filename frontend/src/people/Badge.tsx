import type { VNode } from "preact";
import { cx } from "../shell";
import css from "./Badge.module.css";

interface BadgeProps {
  count: number;
  /** What is counted, for a screen reader. */
  label: string;
  quiet?: boolean;
  /** Pin it to the corner of the button that holds it. */
  corner?: boolean;
}

export function Badge({ count, label, quiet, corner }: BadgeProps): VNode | null {
  if (count === 0) return null;
  return (
    <span class={cx(css.badge, quiet && css.quiet, corner && css.corner)}>
      {count > 99 ? "99+" : count}
      <span class="visually-hidden"> {label}</span>
    </span>
  );
}
