import type { Country } from "../../town/kinds";
import type { Model } from "../buildings/model";
import type { Kit } from "../kit/Kit";
import { cow, giraffe, goat, sheep } from "../props/animals";
import { barnAndSilo, compound, hamlet, roundHuts } from "./homesteads";

export interface Region {
  crops: readonly number[];
  animals: readonly ((kit: Kit) => void)[];
  homestead: Model;
  isHedged: boolean;
  mountains: {
    rock: number;
    cap: number;
    /** Height as a share of the horizon's radius. */
    height: number;
    /** How much of its width a mountain keeps at the top: near 0 is a peak, near 1 a table. */
    flatness: number;
  };
}

export const REGIONS: Record<Country, Region> = {
  Nigeria: {
    crops: [0x5cb548, 0x8fc74a, 0xd4c456],
    animals: [goat, cow],
    homestead: compound,
    isHedged: false,
    mountains: { rock: 0x7fa07d, cap: 0xa89c92, height: 0.08, flatness: 0.3 },
  },
  Ghana: {
    crops: [0x3f9e4d, 0x7cc24b, 0xc9c451],
    animals: [goat],
    homestead: compound,
    isHedged: false,
    mountains: { rock: 0x5c9c73, cap: 0x74b079, height: 0.065, flatness: 0.25 },
  },
  Kenya: {
    crops: [0x6bb84a, 0xdec56a, 0xc8bd62],
    animals: [giraffe, giraffe, cow],
    homestead: roundHuts,
    isHedged: false,
    mountains: { rock: 0x938fa8, cap: 0xfbf8f0, height: 0.11, flatness: 0.14 },
  },
  "South Africa": {
    crops: [0x7aad4c, 0xe6c757, 0xd1b86b],
    animals: [giraffe, sheep],
    homestead: roundHuts,
    isHedged: false,
    mountains: { rock: 0x8fa07e, cap: 0xb59a84, height: 0.085, flatness: 0.5 },
  },
  Britain: {
    crops: [0x6fbf55, 0xf2dc4e, 0xdfc578, 0x9bd068],
    animals: [sheep, sheep, cow],
    homestead: hamlet,
    isHedged: true,
    mountains: { rock: 0x74a57c, cap: 0x9a8fb0, height: 0.06, flatness: 0.22 },
  },
  America: {
    crops: [0xedc75a, 0x79b849, 0xdcb04f],
    animals: [cow],
    homestead: barnAndSilo,
    isHedged: false,
    mountains: { rock: 0x8391b0, cap: 0xfbf8f0, height: 0.14, flatness: 0.02 },
  },
};
