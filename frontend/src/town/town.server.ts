/** What chalicelib/town/layout.py asks of the layout. */

import * as lists from "./directory";
import { lotAt } from "./layout";
import { describe, type Place } from "./names";

export function placeAt(round: number, tile: number): Place {
  return describe(round, lotAt(round, tile));
}

export function directory(round: number, tiles: number): Place[] {
  return lists.directory(round, tiles).map((lot) => describe(round, lot));
}

export function houseLots(round: number, count: number, tiles: number): Place[] {
  return lists.houseLots(round, count, tiles).map((lot) => describe(round, lot));
}
