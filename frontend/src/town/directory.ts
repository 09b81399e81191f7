/** Bounded lists of lots, from the middle of town outwards. */

import { lotAt } from "./layout";
import { isBuilding, isHouse, type Lot, spotsOf } from "./lot";

/** The first nine districts. */
const DIRECTORY_TILES = 3600;
const MOST_OF_A_KIND = 12;

function* lotsOutwards(round: number, tiles: number): Generator<Lot> {
  for (let tile = 0; tile < tiles; tile += 1) {
    const lot = lotAt(round, tile);
    if (lot.tile === tile) yield lot;
  }
}

/** The built places nearest the middle, at most a dozen of each kind. */
export function directory(round: number, tiles: number): Lot[] {
  const counts = new Map<string, number>();
  return [...lotsOutwards(round, Math.min(tiles, DIRECTORY_TILES))].filter(({ kind }) => {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return isBuilding(kind) && (counts.get(kind) ?? 0) <= MOST_OF_A_KIND;
  });
}

/**
 * Lots for players' houses, inside a town of `tiles`. They are never side by side while there is
 * room, and a crowded town gives up its gardens and then falls short.
 */
export function houseLots(round: number, count: number, tiles: number): Lot[] {
  const chosen: Lot[] = [];
  const neighbours: Lot[] = [];
  const gardens: Lot[] = [];
  const nextDoor = new Set<string>();
  for (const lot of lotsOutwards(round, tiles)) {
    if (chosen.length >= count) break;
    if (lot.kind === "woods" || lot.kind === "park") gardens.push(lot);
    if (!isHouse(lot.kind)) continue;
    if (nextDoor.has(`${lot.x} ${lot.z}`)) {
      neighbours.push(lot);
      continue;
    }
    chosen.push(lot);
    for (const { x, z } of spotsOf({ x: lot.x - 1, z: lot.z - 1, size: 3 })) {
      if (x === lot.x || z === lot.z) nextDoor.add(`${x} ${z}`);
    }
  }
  return [...chosen, ...neighbours, ...gardens].slice(0, count);
}
