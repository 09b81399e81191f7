import {
  BriefcaseBusiness,
  FerrisWheel,
  House,
  Landmark,
  type LucideIcon,
  MapPin,
  ShoppingBag,
  TrainFront,
  Trees,
  Trophy,
  Utensils,
  Waves,
} from "lucide-preact";
import type { LotKind } from "../../town/lot";

export interface Group {
  label: string;
  icon: LucideIcon;
  kinds: LotKind[];
}

/** The groups that the list of places offers, in its order. */
export const LISTED: Group[] = [
  {
    label: "Fun",
    icon: FerrisWheel,
    kinds: ["arcade", "club", "funfair", "ferris_wheel", "playground"],
  },
  { label: "Sport", icon: Trophy, kinds: ["stadium", "arena", "pitch"] },
  { label: "Food", icon: Utensils, kinds: ["restaurant", "hotel"] },
  {
    label: "Shops",
    icon: ShoppingBag,
    kinds: ["market", "mega_mall", "mall", "shop", "fuel_station"],
  },
  {
    label: "Civic",
    icon: Landmark,
    kinds: [
      "bank",
      "library",
      "capitol",
      "museum",
      "university",
      "school",
      "hospital",
      "police",
      "mosque",
      "church",
      "clock_tower",
      "monument",
      "military_camp",
    ],
  },
  { label: "Travel", icon: TrainFront, kinds: ["station", "airport", "port", "halt"] },
  {
    label: "Work",
    icon: BriefcaseBusiness,
    kinds: [
      "twin_towers",
      "tower_stepped",
      "tower_round",
      "tower_twisted",
      "tower_needle",
      "tower_wedge",
      "office_slab",
      "office_terraced",
      "office_courtyard",
      "building_site",
      "solar_farm",
      "radio_mast",
    ],
  },
  { label: "Parks", icon: Trees, kinds: ["plaza", "park", "pond", "woods"] },
];

const UNLISTED: Group[] = [
  { label: "Homes", icon: House, kinds: ["cottage", "bungalow", "townhouse"] },
  { label: "Water", icon: Waves, kinds: ["river", "lake", "sea"] },
];

export function iconOf(kind: LotKind): LucideIcon {
  return [...LISTED, ...UNLISTED].find(({ kinds }) => kinds.includes(kind))?.icon ?? MapPin;
}
