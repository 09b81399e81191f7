/** Shores are contours of the layout's distance to water, so they curve across the tiles. */

import { mix } from "../../games/engine/exact";
import type { Spot } from "../../town/spiral";
import { fromShore } from "../../town/water";
import { type Kit, type Paint, type Point, rectangle } from "../kit/Kit";
import { shade, water } from "../kit/paints";
import type { Site } from "./Site";

const SAND = 0xf3e3b5;
const FOAM = 0xdff6fb;
const CELLS = 3;
/** No point of a tile is further than this from its middle, however the distance is stretched. */
const TILE_REACH = 0.9;

export function drawWater(kit: Kit, { plan, palette }: Site, { x, z }: Spot): void {
  const bands: { shore: number; y: number; paint: Paint }[] = [
    { shore: 0.2, y: 0.002, paint: SAND },
    { shore: 0.03, y: 0.005, paint: FOAM },
    { shore: -0.03, y: 0.008, paint: water(palette.water) },
    { shore: -0.38, y: 0.011, paint: water(shade(palette.water, 0.9)) },
  ];
  const deepest = bands[bands.length - 1];
  const middle = fromShore(plan, x, z);
  if (middle > bands[0].shore + TILE_REACH) return;
  if (middle < deepest.shore - TILE_REACH) {
    kit.flat([x, deepest.y, z], 1, 1, deepest.paint);
    return;
  }
  for (let cell = 0; cell < CELLS * CELLS; cell += 1) {
    const offset = (index: number) => (index + 0.5) / CELLS - 0.5;
    const centre: Point = [x + offset(cell % CELLS), 0, z + offset(Math.floor(cell / CELLS))];
    const corners = rectangle(centre, 1 / CELLS, 1 / CELLS);
    const distances = corners.map((corner) => fromShore(plan, corner[0], corner[2]));
    for (const { shore, y, paint } of bands.toReversed()) {
      kit.face(partWithin(corners, distances, shore, y), paint);
      if (Math.max(...distances) < shore) break;
    }
  }
}

/** The part of a cell that is nearer the water than `shore`. */
function partWithin(corners: Point[], distances: number[], shore: number, y: number): Point[] {
  const part: Point[] = [];
  corners.forEach(([x, , z], index) => {
    const next = (index + 1) % corners.length;
    const [here, there] = [distances[index] - shore, distances[next] - shore];
    if (here < 0) part.push([x, y, z]);
    if (here < 0 !== there < 0) {
      const share = here / (here - there);
      part.push([mix(x, corners[next][0], share), y, mix(z, corners[next][2], share)]);
    }
  });
  return part;
}
