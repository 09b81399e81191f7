import { BicepsFlexed, Goal, HandFist, type LucideIcon, Volleyball } from "lucide-preact";
import type { SportId } from "./types";

export const ICONS: Record<SportId, LucideIcon> = {
  football: Goal,
  basketball: Volleyball,
  boxing: HandFist,
  wrestling: BicepsFlexed,
};
