import type { VNode } from "preact";
import css from "./Houses.module.css";
import type { Design } from "./options";

/** Paths in a box of 120 by 100, with the ground at 84. */
interface Elevation {
  walls: string;
  roofs: string;
  windows: string;
  doors: string;
}

const box = (x: number, y: number, width: number, height = width): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const arch = (x: number, width: number): string => `M${x} 84V71a5 6 0 0 1 ${width} 0v13z`;
const panes = (xs: number[], y: number, size = 10): string =>
  xs.map((x) => box(x, y, size)).join("");

const ELEVATIONS: Record<Design["style"], Elevation> = {
  cottage: {
    walls: box(32, 50, 56, 34) + box(72, 24, 8, 20),
    roofs: "M24 52l36-32 36 32z",
    windows: `${panes([38, 72], 60)}M55 41a5 5 0 1 0 10 0 5 5 0 1 0-10 0z`,
    doors: arch(54, 12),
  },
  bungalow: {
    walls: box(18, 58, 84, 26),
    roofs: "M10 60l22-19h56l22 19z",
    windows: panes([24, 38, 72, 86], 65),
    doors: box(54, 65, 12, 19),
  },
  modern: {
    walls: box(22, 58, 62, 26) + box(44, 34, 56, 24),
    roofs: box(39, 29, 66, 6) + box(18, 55, 86, 5),
    windows: box(51, 39, 42, 12) + box(27, 65, 32, 14),
    doors: box(66, 65, 12, 19),
  },
  duplex: {
    walls: box(22, 42, 38, 42) + box(60, 42, 38, 42),
    roofs: "M17 44l24-22 19 18 19-18 24 22z",
    windows: panes([28, 44, 66, 82], 49) + panes([28, 82], 67),
    doors: box(44, 66, 11, 18) + box(65, 66, 11, 18),
  },
  villa: {
    walls: box(36, 44, 68, 40) + box(16, 32, 22, 52),
    roofs: "M38 46V31h54l18 15zM12 33l15-22 15 22zM55 66l15-8 15 8z",
    windows: panes([22], 40) + panes([22, 43, 88], 66) + panes([43, 88], 50),
    doors: box(63, 66, 14, 18),
  },
  castle: {
    walls: `M36 84V42h8v6h6v-6h7v6h6v-6h7v6h6v-6h8v42z${box(18, 36, 19, 48)}${box(83, 36, 19, 48)}`,
    roofs: "M14 37l13.5-26L41 37zM79 37l13.5-26L106 37z",
    windows: box(24, 45, 7, 12) + box(89, 45, 7, 12),
    doors: arch(51, 18),
  },
  lighthouse: {
    walls: "M44 84l6-54h20l6 54z",
    roofs: `M48 17l12-11 12 11z${box(46, 28, 28, 4)}M48.7 42h22.6l1 9H47.7z`,
    windows: box(52, 17, 16, 11) + box(56, 54, 8, 7),
    doors: arch(54, 12),
  },
};

export function HousePicture({ design, width }: { design: Design; width: number }): VNode {
  const { walls, roofs, windows, doors } = ELEVATIONS[design.style];
  return (
    <svg class={css.picture} width={width} viewBox="0 0 120 100" aria-hidden="true">
      <path d={box(0, 0, 120, 100)} fill="var(--sky)" />
      <circle cx="106" cy="14" r="7" fill="var(--gold)" />
      <path d="M0 74q30-14 60-2t60-4v32H0z" fill="var(--grass)" />
      <path d="M55 84h10l7 16H48z" fill="var(--road)" />
      <g stroke="#2c2446" stroke-width="1.3" stroke-linejoin="round">
        <path d={walls} fill={design.wall} />
        <path d={roofs} fill={design.roof} />
        <path d={windows} fill="#d8f2ff" />
        <path d={doors} fill="#8a5a36" />
      </g>
      <path
        d="M4 86a7 7 0 0 1 7-9 7 7 0 0 1 12 9zM99 87a6 6 0 0 1 8-8 6 6 0 0 1 10 8z"
        fill="#3f9d5b"
      />
    </svg>
  );
}
