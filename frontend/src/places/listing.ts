import { useMemo } from "preact/hooks";
import { town } from "../shell";
import { directory } from "../town/directory";
import { lotAt } from "../town/layout";
import { describe, type Place } from "../town/names";
import { here } from "./here";

export interface Listing extends Place {
  /** From the place that the player is in. */
  blocksAway: number | null;
}

/** This town's places: nearest first from inside one, and otherwise from the middle outwards. */
export function useListings(): Listing[] {
  const { round, tiles } = town.value ?? {};
  const fromTile = here.value?.tile;
  return useMemo(() => {
    if (round === undefined || tiles === undefined) return [];
    const from = fromTile === undefined ? null : lotAt(round, fromTile);
    const lots = directory(round, tiles);
    if (from && !lots.some((lot) => lot.tile === from.tile)) lots.push(from);
    return lots
      .map((lot) => ({
        ...describe(round, lot),
        blocksAway: from && Math.abs(lot.x - from.x) + Math.abs(lot.z - from.z),
      }))
      .sort((one, other) => (one.blocksAway ?? 0) - (other.blocksAway ?? 0));
  }, [round, tiles, fromTile]);
}
