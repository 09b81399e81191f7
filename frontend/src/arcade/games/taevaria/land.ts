/** The map: a meadow, four lands around it, and a road to the guardian of each. */

import type { Dice } from "../../../games/engine/dice";
import { length, type Point } from "../../../games/engine/exact";

export const TILE = 32;
export const SIDE = 57;
const MIDDLE = (SIDE - 1) / 2;

/** Those from `tree` on cannot be crossed. */
export const TILES = { grass: 0, road: 1, log: 2, herb: 3, ore: 4, chest: 5, tree: 6, pool: 7 };
export const FIRST_SOLID = TILES.tree;

export const LANDS = ["Hearth Meadow", "Whisperwood", "Sunken Fen", "Rime Heights", "Cinder Waste"];
// Towards lands 1 to 4, which grow more dangerous in that order.
const ROADS = [
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 0],
];

export function centreOf(index: number): Point {
  return { x: ((index % SIDE) + 0.5) * TILE, y: (Math.floor(index / SIDE) + 0.5) * TILE };
}

export function indexAt(x: number, y: number): number {
  return Math.floor(y / TILE) * SIDE + Math.floor(x / TILE);
}

export const HOME = centreOf(MIDDLE * SIDE + MIDDLE);

function alongRoads(tiles: number): Point[] {
  return ROADS.map(([x, y]) => ({ x: HOME.x + x * tiles * TILE, y: HOME.y + y * tiles * TILE }));
}

export const FIRES = [HOME, ...alongRoads(13)];
export const LAIRS = alongRoads(23);

export function landAt({ x, y }: Point): number {
  const [east, south] = [x - HOME.x, y - HOME.y];
  if (length(east, south) < 9 * TILE) return 0;
  if (Math.abs(east) > Math.abs(south)) return east < 0 ? 1 : 4;
  return south > 0 ? 2 : 3;
}

function isWithin(spots: Point[], { x, y }: Point, tiles: number): boolean {
  return spots.some((spot) => length(spot.x - x, spot.y - y) < tiles * TILE);
}

function wildTile(dice: Dice, land: number): number {
  const roll = dice.next();
  if (roll < (land === 0 ? 0.03 : 0.014)) return TILES.log;
  if (roll < 0.03) return TILES.grass;
  if (roll < 0.04) return TILES.herb;
  if (roll < 0.044 + land * 0.003) return TILES.ore;
  if (roll > 0.994 && land > 0) return TILES.chest;
  return roll > (land === 1 ? 0.85 : 0.92) ? TILES.tree : TILES.grass;
}

export function makeMap(dice: Dice): number[] {
  const pools = Array.from({ length: 22 }, () => centreOf(dice.whole(0, SIDE * SIDE - 1)));
  return Array.from({ length: SIDE * SIDE }, (_, index) => {
    const spot = centreOf(index);
    const [across, down] = [Math.abs(spot.x - HOME.x), Math.abs(spot.y - HOME.y)];
    if (Math.max(across, down) >= (MIDDLE - 1) * TILE) return TILES.tree;
    if (across === 0 || down === 0) return TILES.road;
    if (isWithin(FIRES, spot, 1.6) || isWithin(LAIRS, spot, 3.7)) return TILES.road;
    const land = landAt(spot);
    if (land > 0 && isWithin(pools, spot, land === 2 ? 2.6 : 1.6)) return TILES.pool;
    return wildTile(dice, land);
  });
}

/** Moves a body, sliding along whatever is in its way. */
export function walk(map: number[], body: Point, dx: number, dy: number): void {
  if (map[indexAt(body.x + dx, body.y)] < FIRST_SOLID) body.x += dx;
  if (map[indexAt(body.x, body.y + dy)] < FIRST_SOLID) body.y += dy;
}
