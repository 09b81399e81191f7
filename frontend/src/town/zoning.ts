/** Fills the lots that no landmark wanted. */

import { diceAt, weighted } from "./chance";
import type { District } from "./District";
import type { BuildingKind } from "./kinds";
import { isRoad } from "./lot";
import { SUBURB } from "./roads";

type Mix = Partial<Record<BuildingKind, number>>;

const TOWERS: Mix = {
  tower_stepped: 3,
  tower_round: 3,
  tower_twisted: 3,
  tower_needle: 2,
  tower_wedge: 3,
};
const OFFICES: Mix = { office_slab: 3, office_terraced: 3, office_courtyard: 3 };
const FOREST: Mix = { woods: 8, pond: 1, park: 1 };

/** From the busiest down. Lots off the street are mostly green, which lets the fronts be seen. */
const ZONES: { from: number; onStreet: Mix; behind: Mix }[] = [
  {
    from: 0.55,
    onStreet: { ...TOWERS, office_slab: 1, office_terraced: 1, plaza: 1, building_site: 0.5 },
    behind: { ...TOWERS, park: 5 },
  },
  {
    from: 0.4,
    onStreet: { ...OFFICES, shop: 2, restaurant: 2, tower_round: 1, tower_wedge: 1, park: 1 },
    behind: { ...OFFICES, park: 6 },
  },
  {
    from: SUBURB,
    onStreet: { townhouse: 7, shop: 3, restaurant: 2, office_courtyard: 1, park: 1 },
    behind: { park: 4, townhouse: 3, woods: 2, pond: 1 },
  },
  {
    from: 0,
    onStreet: { cottage: 9, bungalow: 8, townhouse: 2, park: 1, woods: 1, shop: 0.5 },
    behind: { woods: 4, cottage: 3, bungalow: 2, park: 2, pond: 0.6 },
  },
];

export function fillLots(district: District): void {
  const { dice, plan } = district;
  for (const spot of district.spots) {
    if (!district.isFree(spot)) continue;
    const bustle = Math.max(0, district.bustleAt(spot) + dice.between(-0.05, 0.05));
    const zone = ZONES.find(({ from }) => bustle >= from) ?? ZONES[0];
    const facing = district.sideWith(isRoad, spot);
    const isWild = !district.isHome && bustle < SUBURB;
    const isForest = isWild && diceAt(plan.round, spot.x >> 2, spot.z >> 2, 4).chance(0.16);
    const mix = facing === null ? zone.behind : zone.onStreet;
    district.put(weighted(dice, isForest ? FOREST : mix), spot, facing ?? dice.whole(0, 1));
  }
}
