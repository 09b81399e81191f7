import type { VNode } from "preact";
import css from "./Keepsakes.module.css";
import { THEMES, type ThemeId } from "./themes";

/** A poster the size of a stamp. */
export function Swatch({ theme }: { theme: ThemeId }): VNode {
  const { paper, ink, accent } = THEMES[theme];
  return (
    <svg class={css.swatch} viewBox="0 0 12 12" aria-hidden="true">
      <path d="M0 0h12v12H0z" fill={paper} />
      <path d="M0 5V3h2V1h2v3h2V2h3v2h3v1zM2 6.5h6v1H2z" fill={accent} />
      <path d="M2 8.5h8V9H2zM2 10h5v.5H2z" fill={ink} />
    </svg>
  );
}
