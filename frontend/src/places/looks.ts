/** How each kind of place is filed and pictured in lists. */
import {
  BedDouble,
  BookOpen,
  Briefcase,
  Building2,
  Church,
  Clock,
  Disc3,
  FerrisWheel,
  Fuel,
  Gamepad2,
  Goal,
  GraduationCap,
  HardHat,
  HeartPulse,
  House,
  Landmark,
  type LucideIcon,
  MoonStar,
  Palette,
  PiggyBank,
  Plane,
  Shield,
  Ship,
  ShoppingBag,
  Store,
  Sun,
  TrainFront,
  Trees,
  Trophy,
  Utensils,
} from "lucide-preact";
import type { Tone } from "../shell";
import type { BuildingKind } from "../town/kinds";

export const GROUPS = {
  Fun: "brand",
  Shops: "duel",
  Offices: "free",
  Public: "gold",
  Outdoors: "money",
  Homes: "plain",
} as const satisfies Record<string, Tone>;

export type Group = keyof typeof GROUPS;

const LOOKS: [Group, LucideIcon, ...BuildingKind[]][] = [
  ["Fun", Disc3, "club"],
  ["Fun", Gamepad2, "arcade"],
  ["Fun", FerrisWheel, "funfair", "ferris_wheel"],
  ["Fun", Trophy, "stadium", "arena"],
  ["Fun", Palette, "museum"],
  ["Fun", BedDouble, "hotel"],
  ["Shops", Utensils, "restaurant"],
  ["Shops", Store, "shop", "market"],
  ["Shops", ShoppingBag, "mall", "mega_mall"],
  ["Shops", Fuel, "fuel_station"],
  ["Offices", PiggyBank, "bank"],
  ["Offices", Briefcase, "office_slab", "office_terraced", "office_courtyard"],
  ["Offices", Building2, "tower_stepped", "tower_round", "tower_twisted"],
  ["Offices", Building2, "tower_needle", "tower_wedge", "twin_towers"],
  ["Public", BookOpen, "library"],
  ["Public", GraduationCap, "school", "university"],
  ["Public", HeartPulse, "hospital"],
  ["Public", Shield, "police", "military_camp"],
  ["Public", Landmark, "capitol", "monument"],
  ["Public", Church, "church"],
  ["Public", MoonStar, "mosque"],
  ["Public", Clock, "clock_tower"],
  ["Public", TrainFront, "station", "halt"],
  ["Public", Plane, "airport"],
  ["Public", Ship, "port"],
  ["Outdoors", Trees, "park", "woods", "pond", "plaza"],
  ["Outdoors", Goal, "pitch", "playground"],
  ["Outdoors", HardHat, "building_site"],
  ["Outdoors", Sun, "solar_farm"],
];

export function lookOf(kind: string): { group: Group; icon: LucideIcon } {
  const [group, icon] = LOOKS.find((look) => look.includes(kind as BuildingKind)) ?? [
    "Homes",
    House,
  ];
  return { group, icon };
}
