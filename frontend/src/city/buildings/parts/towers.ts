import { type Kit, type Point, STOREY } from "../../kit/Kit";
import { BEACON, GLOW, WHITE, windows } from "../../kit/paints";
import { cone } from "../../kit/shapes";
import type { Look } from "../model";
import { block } from "./fronts";
import { pave } from "./grounds";

/** In whole storeys, so that the top row of windows is never cut. */
export function towerHeight({ stature, random }: Look): number {
  return STOREY * Math.round(11 + stature * 15 + random() * (5 + stature * 9));
}

export function officeStoreys({ stature, random }: Look): number {
  return Math.round(4 + stature * 3 + random() * 2);
}

/** The paved lot and the lit lobby that every skyscraper stands on: 16 triangles. */
export function podium(kit: Kit, { palette, pick }: Look) {
  pave(kit, 1, palette.paving);
  block(kit, [0, 0, 0], [0.82, STOREY, 0.82], windows(pick(palette.walls)), palette.grass);
  kit.panel([0, 0, 0.414], 0.25, 0.11, GLOW);
}

export function aerial(kit: Kit, [x, y, z]: Point, height: number) {
  cone(kit, [x, y, z], [0.03, height], 3, WHITE);
  cone(kit, [x, y + height - 0.05, z], [0.025, 0.06], 3, BEACON);
}
