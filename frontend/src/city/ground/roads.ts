import { type Lot, opposite, SIDES } from "../../town/lot";
import type { Plan } from "../../town/plan";
import { railZ } from "../../town/plan";
import { SUBURB } from "../../town/roads";
import { swayAt } from "../../town/routes";
import { roadHeight } from "../../town/water";
import { type Kit, type Point, ring } from "../kit/Kit";
import { streetLamp, tree } from "../props";
import { besidePath, level, type Path, slab, stretchOf, sweep } from "./ribbon";
import type { Site } from "./Site";

export const ROAD_TOP = 0.02;
const KERB_TOP = 0.015;
const PAINT_TOP = 0.025;
const WIDTH = 0.5;
const ASPHALT = 0x6f7589;
const LANE = 0x8b8d9b;
const MARKING = 0xfaf6ea;
const PARAPET = 0xf6ead2;

/** The middle of the road across a tile, in by one side and out by another. */
export function pathAcross(plan: Plan, lot: Lot, from: number, to: number): Path {
  const [entry, exit] = [SIDES[from], SIDES[to]];
  return (share) => {
    const [before, after] = [(1 - share) ** 2 / 2, share ** 2 / 2];
    let [x, z] = [entry.x * before + exit.x * after, entry.z * before + exit.z * after];
    if (entry.x === 0) x += swayAt(lot.sway, z + 0.5);
    else z += swayAt(lot.sway, x + 0.5);
    return [lot.x + x, roadHeight(plan, lot.x + x, lot.z + z), lot.z + z];
  };
}

/** Draws one tile of road, and adds to `lamps` the points that its lamps light. */
export function drawRoad(kit: Kit, site: Site, lot: Lot, lamps: Point[]): void {
  const { plan, palette } = site;
  const isHumped = [-0.5, 0.5].some((end) => roadHeight(plan, lot.x + end, lot.z) > 0);
  const isBusy = lot.kind === "road" && lot.bustle >= SUBURB && !isHumped;
  const isCurved = isHumped || lot.sway.some(Boolean);
  const surface = lot.kind === "lane" ? LANE : ASPHALT;
  const pave = (path: Path, pieces: number) => {
    if (!isBusy) sweep(kit, path, pieces, level(WIDTH + 0.16, KERB_TOP), palette.paving);
    sweep(kit, path, pieces, level(WIDTH, ROAD_TOP), surface);
  };
  if (isBusy) kit.flat([lot.x, KERB_TOP, lot.z], 1, 1, palette.paving);

  if (lot.links.length === 2) {
    const [from, to] = lot.links;
    const path = pathAcross(plan, lot, from, to);
    const pieces = isCurved || to !== opposite(from) ? 4 : 1;
    pave(path, pieces);
    if (lot.kind !== "lane") drawDashes(kit, path);
    if (lot.kind === "bridge" || lot.kind === "causeway") drawParapets(kit, path, pieces);
    if (to === opposite(from)) drawVerge(kit, site, lot, path, lamps);
    return;
  }
  for (const side of lot.links) {
    const arm = stretchOf(pathAcross(plan, lot, side, opposite(side)), 0, 0.5);
    pave(arm, isHumped ? 2 : 1);
    if (isBusy && lot.links.length > 2) drawCrossing(kit, arm);
  }
  if (lot.links.length === 1) kit.face(ring([lot.x, ROAD_TOP, lot.z], 0.36, 10), surface);
}

function drawDashes(kit: Kit, path: Path): void {
  for (const start of [0.14, 0.64]) {
    sweep(kit, stretchOf(path, start, start + 0.22), 1, level(0.025, PAINT_TOP), MARKING);
  }
}

function drawCrossing(kit: Kit, arm: Path): void {
  for (const right of [-0.18, -0.06, 0.06, 0.18]) {
    sweep(kit, stretchOf(arm, 0.1, 0.42), 1, level(0.06, PAINT_TOP, right), MARKING);
  }
}

function drawParapets(kit: Kit, path: Path, pieces: number): void {
  for (const right of [-0.32, 0.32]) {
    sweep(kit, path, pieces, slab(0.05, -0.05, 0.08, right), PARAPET);
  }
}

/** Lamps and trees take turns along a street, and change sides as they go. */
function drawVerge(kit: Kit, site: Site, lot: Lot, path: Path, lamps: Point[]): void {
  if (Math.abs(lot.z - railZ(site.plan, lot.x)) < 0.8) return;
  const step = (((lot.x + lot.z) % 4) + 4) % 4;
  const right = step < 2 ? 1 : -1;
  if (step % 2 === 0) {
    const [at, middle] = [besidePath(path, 0.5, right * 0.31), path(0.5)];
    const turn = Math.atan2(middle[0] - at[0], middle[2] - at[2]);
    kit.place({ at, turn }, () => streetLamp(kit));
    lamps.push(besidePath(path, 0.5, right * 0.14));
  } else if (lot.kind === "road" && path(0.5)[1] === 0) {
    const look = site.look(lot.tile);
    for (const side of [-0.4, 0.4]) tree(kit, look, besidePath(path, 0.5, side), 0.75);
  }
}
