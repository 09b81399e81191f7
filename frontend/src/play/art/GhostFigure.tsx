import { cx } from "../../shell";
import css from "./Figure.module.css";

export type GhostLook = "free" | "duel" | "golden" | "out";

const SHEET = "M11 27a13 13 0 0 1 26 0v15l-4.3-3.4-4.4 3.4-4.3-3.4-4.3 3.4-4.4-3.4L11 42z";
const FLAME =
  "M11 28c0-6 2-9 1-15l6 4c0-6 3-10 8-14 0 6 2 9 5 12l5-4c0 7 1 10 1 17v14l-4.3-3.4-4.4 3.4-4.3-3.4-4.3 3.4-4.4-3.4L11 42z";
const CROWN = "M15 17 13 5l6.5 5L24 2l4.5 8L35 5l-2 12q-9-3-18 0z";

/** A ghost. Colour is never the only sign: a duelling one is a flame, a golden one is crowned. */
export function GhostFigure({ look, size = 44 }: { look: GhostLook; size?: number }) {
  return (
    <svg
      class={cx(css.figure, css[look])}
      viewBox="0 0 48 48"
      width={size}
      height={size}
      aria-hidden="true"
    >
      <path class={css.body} d={look === "duel" ? FLAME : SHEET} />
      {look === "golden" && <path class={css.body} d={CROWN} />}
      {look === "out" && <path class={css.line} d="m17 25 4 4m0-4-4 4m10-4 4 4m0-4-4 4" />}
      {look === "golden" && (
        <path class={css.line} d="M16.5 28q2.5-4 5 0m5 0q2.5-4 5 0M21 32q3 3 6 0" />
      )}
      {(look === "free" || look === "duel") && (
        <>
          <ellipse cx="19" cy="27" rx="3.4" ry="4" fill="#fff" />
          <ellipse cx="29" cy="27" rx="3.4" ry="4" fill="#fff" />
          <circle class={css.ink} cx="19.8" cy="27.6" r="1.9" />
          <circle class={css.ink} cx="29.8" cy="27.6" r="1.9" />
          <path
            class={css.line}
            d={look === "duel" ? "m15 22 7 3m11-3-7 3" : "M22 33.5q2 1.6 4 0"}
          />
        </>
      )}
    </svg>
  );
}
