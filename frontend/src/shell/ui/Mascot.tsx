import type { VNode } from "preact";
import css from "./Mascot.module.css";

export type Mood = "happy" | "wow" | "sad";

const BODY = "M11 52V27a21 21 0 0 1 42 0v25q0 6-5 3t-8 0-8 0-8 0-8 0-5-3z";
const MOUTHS: Record<Mood, string> = {
  happy: "M27 35q5 8 10 0z",
  wow: "M29.5 38a2.5 3.5 0 1 0 5 0 2.5 3.5 0 1 0-5 0z",
  sad: "M27 39q5-5 10 0-5-3-10 0z",
};

/** The town's ghost. */
export function Mascot({ mood = "happy", size = 64 }: { mood?: Mood; size?: number }): VNode {
  return (
    <svg class={css.mascot} width={size} height={size} viewBox="0 0 64 64" aria-hidden="true">
      <g stroke="#2c2446" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
        <path d={BODY} fill="#fff" />
        <path d="M24 25v4M40 25v4" stroke-width="5" />
        <path d={MOUTHS[mood]} fill="#2c2446" stroke-width="2" />
      </g>
      <path d="M18 35h2M44 35h2" stroke="#ffb0c4" stroke-width="4.5" stroke-linecap="round" />
    </svg>
  );
}
