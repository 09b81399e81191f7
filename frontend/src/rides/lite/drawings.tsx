/** Each ride's side view, on a canvas of 160 by 80 whose ground is at 66. */
import type { VNode } from "preact";
import type { Ride } from "../catalog";
import css from "./Scene.module.css";

const [RED, BLUE, YELLOW, INK, WHITE] = ["#e8493f", "#2f6fd6", "#ffc93c", "#2d3142", "#fbf8f0"];
const [GRASS, ROAD, WATER] = ["var(--grass)", "#6d7486", "var(--water)"];

const windows = (d: string) => (
  <path d={d} stroke="#27415f" stroke-width="7" stroke-dasharray="8 3" />
);
const wheels = (...xs: number[]) =>
  xs.map((x) => <circle key={x} cx={x} cy="68" r="3" fill={WHITE} stroke={INK} stroke-width="3" />);

interface Drawing {
  backdrop: "town" | "fields";
  ground: string;
  art: VNode;
}

export const DRAWINGS: Record<Ride, Drawing> = {
  balloon: {
    backdrop: "fields",
    ground: GRASS,
    art: (
      <g class={css.floating}>
        <path d="M75 49C48 28 62 8 80 8s32 20 5 41z" fill={RED} />
        <path d="M78 49C66 25 70 9 80 9s14 16 2 40z" fill={YELLOW} />
        <path d="m75 49 1 7m9-7-1 7" stroke={INK} />
        <rect x="74" y="55" width="12" height="7" rx="2" fill="#96613b" />
      </g>
    ),
  },
  train: {
    backdrop: "fields",
    ground: GRASS,
    art: (
      <g class={css.rattling}>
        <path d="M0 73h160" stroke={INK} stroke-width="2" />
        <path d="M14 47h54v20H14zm57 0h52q16 2 21 20H71z" fill={RED} />
        {windows("M20 55h42M77 55h52")}
        {wheels(24, 58, 82, 128)}
      </g>
    ),
  },
  monorail: {
    backdrop: "town",
    ground: ROAD,
    art: (
      <g>
        <path d="M0 48h160M30 48v24m100-24v24" stroke="#8793a6" stroke-width="5" />
        <path d="M20 46q3-18 20-18h80q17 0 20 18z" fill={WHITE} />
        <path d="M21 44h118" stroke={BLUE} stroke-width="5" />
        {windows("M37 35h86")}
      </g>
    ),
  },
  bus: {
    backdrop: "town",
    ground: ROAD,
    art: (
      <g class={css.rattling}>
        <rect x="46" y="32" width="68" height="36" rx="5" fill={RED} />
        {windows("M49 40h63M49 54h63")}
        {wheels(60, 100)}
      </g>
    ),
  },
  car: {
    backdrop: "town",
    ground: ROAD,
    art: (
      <g class={css.rattling}>
        <path d="M52 68V57l9-2 7-11h21l9 11q12 1 12 13z" fill={BLUE} />
        <path d="m65 55 5-8h8v8zm16 0v-8h7l6 8z" fill={WHITE} />
        {wheels(65, 97)}
      </g>
    ),
  },
  boat: {
    backdrop: "fields",
    ground: WATER,
    art: (
      <g class={css.floating}>
        <path d="M70 36h8v12h-8z" fill={RED} />
        <path d="M56 47h44l5 15H56z" fill={WHITE} />
        <path d="M46 61h74l-12 13H51z" fill={BLUE} />
        {windows("M59 54h41")}
      </g>
    ),
  },
  ferris_wheel: {
    backdrop: "fields",
    ground: GRASS,
    art: (
      <g>
        <path d="m66 72 14-36 14 36" fill="none" stroke={INK} stroke-width="2.5" />
        <g class={css.turning}>
          <circle cx="80" cy="36" r="26" fill="none" stroke={WHITE} stroke-width="2.5" />
          {[0, 1, 2, 3, 4, 5, 6, 7].map((spoke) => (
            <g key={spoke} transform={`rotate(${spoke * 45} 80 36)`}>
              <path d="M80 36V10" stroke={WHITE} />
              <circle cx="80" cy="10" r="4.5" fill={spoke % 2 ? RED : YELLOW} />
            </g>
          ))}
        </g>
      </g>
    ),
  },
  water_slide: {
    backdrop: "town",
    ground: WATER,
    art: (
      <g fill="none" stroke-linecap="round">
        <path d="M36 16v52m34-30v30" stroke="#8793a6" stroke-width="3" />
        <path d="M34 16c70 0 20 22 0 24s60 28 96 28" stroke={RED} stroke-width="7" />
        <circle class={css.sliding} cy="-4" r="4" fill={INK} stroke={YELLOW} stroke-width="3" />
      </g>
    ),
  },
};
