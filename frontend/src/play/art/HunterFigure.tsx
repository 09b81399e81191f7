import { cx } from "../../shell";
import css from "./Figure.module.css";

/** A hunter is drawn as their magnifying glass. */
export function HunterFigure({ size = 44 }: { size?: number }) {
  return (
    <svg
      class={cx(css.figure, css.hunter)}
      viewBox="0 0 48 48"
      width={size}
      height={size}
      aria-hidden="true"
    >
      <rect
        class={css.body}
        x="28"
        y="30"
        width="19"
        height="7"
        rx="3.5"
        transform="rotate(45 33 33)"
      />
      <circle class={css.body} cx="21" cy="21" r="16" />
      <circle cx="21" cy="21" r="11.5" fill="#eef6ff" />
      <circle class={css.ink} cx="17" cy="20" r="2" />
      <circle class={css.ink} cx="26" cy="20" r="2" />
      <path class={css.line} d="m14 15 5 1.5m10-1.5-5 1.5M18.5 26q3.5 2 6.5-1" />
    </svg>
  );
}
