import { cx } from "../../shell";
import css from "./Figure.module.css";

export type GhostLook = "free" | "duel" | "golden" | "out";

const ARMS_AND_HEM = "l5 5q0 3-5 2l1 6q-2 4-6 1-4 5-8 1-4 4-8-1-4 3-6-1l1-6q-5 1-5-2l5-5z";
const SHEET = `M11 27c0-21 26-21 26 0${ARMS_AND_HEM}`;
const FLAME = `M11 27c0-6 2-8 1-14l6 4c0-6 3-10 8-14 0 6 2 9 5 12l5-4c0 7 1 9 1 16${ARMS_AND_HEM}`;
const CROWN = "M16 15 13 3l6.5 4L24 0l4.5 7L35 3l-3 12q-8-3-16 0z";
const FACES: Record<GhostLook, string> = {
  free: "M21.5 31q2.5 2.5 5 0",
  duel: "m15.5 20 6 3m11-3-6 3m-5 9.5h5",
  golden: "M16.5 26q2.5-4 5 0m5 0q2.5-4 5 0M21 30q3 3.5 6 0",
  out: "m17 23 4 4m0-4-4 4m10-4 4 4m0-4-4 4m-5 6q2-2 4 0",
};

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
      <path class={css.line} d={FACES[look]} />
      {(look === "free" || look === "duel") && (
        <>
          <Eye x={19} />
          <Eye x={29} />
        </>
      )}
    </svg>
  );
}

function Eye({ x }: { x: number }) {
  return (
    <>
      <ellipse class={css.ink} cx={x} cy="25.5" rx="2.3" ry="3.1" />
      <circle cx={x + 0.7} cy="24.4" r="0.9" fill="#fff" />
    </>
  );
}
