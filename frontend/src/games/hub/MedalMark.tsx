import type { VNode } from "preact";
import type { Medal } from "./catalog";

const METALS: Record<Medal, [face: string, rim: string, place: number]> = {
  gold: ["#ffd23f", "#c98a00", 1],
  silver: ["#e3e8f2", "#8a94ab", 2],
  bronze: ["#eeab76", "#a55d27", 3],
};

export function MedalMark({ medal, size = 28 }: { medal: Medal; size?: number }): VNode {
  const [face, rim, place] = METALS[medal];
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" role="img" aria-label={`${medal} medal`}>
      <path d="M7 0h8l3 12-6 2z" fill="#5b46d9" />
      <path d="M25 0h-8l-3 12 6 2z" fill="#ff5d8f" />
      <circle cx="16" cy="20" r="10.5" fill={face} stroke={rim} stroke-width="2.5" />
      <text x="16" y="24.5" text-anchor="middle" font-size="13" font-weight="900" fill="#4a3200">
        {place}
      </text>
    </svg>
  );
}
