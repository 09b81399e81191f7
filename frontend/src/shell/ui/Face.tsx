import type { VNode } from "preact";
import { seededRandom } from "../random";
import css from "./Face.module.css";

const BACKDROPS = ["#ffd98a", "#b5e6ff", "#c9f0c0", "#ffc9d6", "#d9d0ff", "#ffcfae"];
const SKINS = ["#ffdbb8", "#f0b98b", "#d6965f", "#b5733f", "#96592f", "#7a4726"];
const SHIRTS = ["#5b46d9", "#ff8a3c", "#1fae7c", "#3aa5ff", "#e0527a", "#f2b705"];
const HAIR_COLOURS = ["#2c2446", "#2c2446", "#53321f", "#a8521f", "#e3b03f", "#7a5cf0"];
const HAIRSTYLES = [
  "M15 30c-2-22 36-22 34 0q-3-8-8-9-12 4-22 1-3 3-4 8z",
  "M15 32a9 9 0 0 1-2-15 10 10 0 0 1 11-9 12 12 0 0 1 16 0 10 10 0 0 1 11 9 9 9 0 0 1-2 15q-2-11-17-11T15 32z",
  "M12 48C4 2 60 2 52 48h-6q4-20-14-28-18 8-14 28z",
  "M15 29q0-13 11-16a7 7 0 1 1 12 0q11 3 11 16-6-8-17-8t-17 8z",
  "M15 29l1-15 6 2 3-8 6 5 6-6 3 8 7-2 2 16q-4-8-17-8t-17 8z",
  "M16 26q3-13 16-13t16 13q-16-9-32 0z",
];
const EYES = ["M25 31v2M39 31v2", "M23 33q2-3 4 0M37 33q2-3 4 0", "M25 31v2M37 32h4"];
const MOUTHS = ["M26 39q6 8 12 0z", "M27 40q5 4 10 0-5 5-10 0z", "M28 40q5 5 9-1z"];

/** A player's picture. It is drawn from their id, so it is the same on every screen. */
export function Face({ id, size = 40 }: { id: string; size?: number }): VNode {
  const random = seededRandom(id);
  const pick = (options: string[]): string => options[Math.floor(random() * options.length)];
  return (
    <svg class={css.face} width={size} height={size} viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" fill={pick(BACKDROPS)} />
      <ellipse cx="32" cy="66" rx="22" ry="16" fill={pick(SHIRTS)} />
      <ellipse cx="32" cy="32" rx="17" ry="18" fill={pick(SKINS)} />
      <path d={pick(HAIRSTYLES)} fill={pick(HAIR_COLOURS)} />
      <g stroke="#21182f" stroke-linecap="round" stroke-linejoin="round">
        <path d={pick(EYES)} fill="none" stroke-width="3" />
        <path d={pick(MOUTHS)} fill="#fff" stroke-width="1.5" />
      </g>
    </svg>
  );
}
