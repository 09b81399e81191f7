import { BicepsFlexed, createLucideIcon, HandFist, type LucideIcon } from "lucide-preact";
import type { SportId } from "./types";

/** Lucide has neither ball, so these are drawn on its grid. */
function ball(name: string, seams: string): LucideIcon {
  return createLucideIcon(name, [
    ["circle", { cx: "12", cy: "12", r: "10", key: "ball" }],
    ["path", { d: seams, key: "seams" }],
  ]);
}

export const ICONS: Record<SportId, LucideIcon> = {
  football: ball(
    "football",
    "M12 7.5l4.3 3.1-1.7 5H9.4l-1.7-5zM12 7.5V2M16.3 10.6l5.2-1.7M14.6 15.6l3.3 4.5M9.4 15.6l-3.3 4.5M7.7 10.6L2.5 8.9",
  ),
  basketball: ball("basketball", "M12 2v20M2 12h20M5 5a10 10 0 0 1 0 14M19 5a10 10 0 0 0 0 14"),
  boxing: HandFist,
  wrestling: BicepsFlexed,
};
