import { BUILDINGS, type BuildingKind } from "./kinds";
import type { Spot } from "./spiral";

export const OPEN_GROUND = {
  road: "Street",
  lane: "Lane",
  bridge: "Bridge",
  causeway: "Causeway",
  railway: "Railway",
  river: "River",
  lake: "Lake",
  sea: "Sea",
} as const;

export type LotKind = BuildingKind | keyof typeof OPEN_GROUND;

/** The four ways to face, in the order of quarter turns about y. */
export const SIDES: readonly Spot[] = [
  { x: 0, z: 1 },
  { x: 1, z: 0 },
  { x: 0, z: -1 },
  { x: -1, z: 0 },
];

export const opposite = (side: number) => (side + 2) % 4;

/** A building with its grounds, or one tile of road, railway or water. `x, z` is its least corner. */
export interface Lot extends Spot {
  kind: LotKind;
  size: number;
  /** The last of its tiles that a growing town reaches, so it is built once `tile < town.tiles`. */
  tile: number;
  /** The index in `SIDES` that its front looks towards. */
  facing: number;
  /** From 0 in the suburbs to 1 in the middle of a downtown. */
  bustle: number;
  /** How many of its kind came before it in its district. Neighbours get different names by it. */
  serial: number;
  /** For a road, the indexes in `SIDES` where it carries on. */
  links: number[];
  /** How far a winding lane lies off the tile's middle at its low and its high end. */
  sway: [number, number];
}

export function isBuilding(kind: LotKind): kind is BuildingKind {
  return kind in BUILDINGS;
}

export function isRoad(kind: LotKind | undefined): boolean {
  return kind === "road" || kind === "lane" || kind === "bridge" || kind === "causeway";
}

export function isWater(kind: LotKind | undefined): boolean {
  return kind === "river" || kind === "lake" || kind === "sea";
}

export function isHouse(kind: LotKind): boolean {
  return kind === "cottage" || kind === "bungalow" || kind === "townhouse";
}

export function labelOf(kind: LotKind): string {
  return isBuilding(kind) ? BUILDINGS[kind].label : OPEN_GROUND[kind];
}

export function middleOf({ x, z, size }: Pick<Lot, "x" | "z" | "size">): Spot {
  return { x: x + (size - 1) / 2, z: z + (size - 1) / 2 };
}

export function spotsOf({ x, z, size }: Pick<Lot, "x" | "z" | "size">): Spot[] {
  const spots: Spot[] = [];
  for (let down = 0; down < size; down += 1) {
    for (let across = 0; across < size; across += 1) spots.push({ x: x + across, z: z + down });
  }
  return spots;
}

export function beside({ x, z }: Spot, side: number, steps = 1): Spot {
  return { x: x + SIDES[side].x * steps, z: z + SIDES[side].z * steps };
}
