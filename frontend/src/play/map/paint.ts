/** Paints the town, or its building site, and the farmland round it. */

import { lotOn } from "../../town/layout";
import { middleOf } from "../../town/lot";
import { planOf, railZ } from "../../town/plan";
import { type Spot, tileAt } from "../../town/spiral";
import { Brush } from "./brush";
import { type Camera, type Size, spotsInView, toScreen } from "./camera";
import { chance, type Ground, groundAt } from "./ground";
import type { Palette } from "./palette";

export interface Scene {
  round: number;
  tiles: number;
  underConstruction: boolean;
  colours: Palette;
}

/** `luck` is in [0, 1) and fixed for the tile: it picks colours and heights. */
type Painter = (brush: Brush, colours: Palette, luck: number) => void;

const pick = (colours: string[], luck: number) => colours[Math.floor(luck * 97) % colours.length];

const tree: Painter = (brush, colours, luck) => {
  const x = luck * 0.3 - 0.15;
  brush.line(colours.trunk, 0.12, [x, 0, 0], [x, 0, 0.4]);
  brush.ball(pick(colours.leaves, luck), [x, 0, 0.62], 0.34 + luck * 0.1);
  brush.ball("rgb(255 255 255 / 0.16)", [x - 0.1, 0, 0.68], 0.17);
};

const house: Painter = (brush, colours, luck) => {
  brush.box(pick(colours.walls, luck), colours.rooftop, 0.29, 0.5);
  brush.walls(colours.window, 0.29, 0.14, 0.34, 0.1);
  brush.roof(pick(colours.roofs, luck * 3), 0.35, 0.48, 0.52);
};

const shop: Painter = (brush, colours, luck) => {
  const height = 0.7 + luck * 0.35;
  brush.box(pick(colours.walls, luck), colours.rooftop, 0.36, height);
  brush.walls(colours.window, 0.36, 0.08, 0.32, 0.26);
  brush.walls(pick(colours.roofs, luck * 3), 0.38, 0.34, 0.5);
  brush.flat(pick(colours.roofs, luck * 3), 0.26, height);
};

const tower: Painter = (brush, colours, luck) => {
  const floors = 3 + Math.floor(luck * 5);
  const height = floors * 0.4 + 0.1;
  const wall = pick(colours.towers, luck);
  brush.box(wall, colours.rooftop, 0.35, height);
  for (let floor = 0; floor < floors; floor++) {
    brush.walls(colours.window, 0.35, floor * 0.4 + 0.18, floor * 0.4 + 0.33, 0.24);
  }
  brush.box(wall, colours.rooftop, 0.14, 0.2, height);
};

const hall: Painter = (brush, colours, luck) => {
  brush.box(pick(colours.walls, luck), pick(colours.roofs, luck * 3), 0.4, 0.35);
  brush.walls(colours.window, 0.4, 0.08, 0.24, 0.32);
  brush.box(colours.rooftop, pick(colours.towers, luck), 0.2, 0.14, 0.35);
};

const pitch: Painter = (brush, colours, luck) => {
  brush.box(colours.rooftop, pick(colours.roofs, luck), 0.44, 0.16);
  brush.flat(colours.marking, 0.34, 0.16, 0.3);
  brush.flat(colours.leaves[0], 0.31, 0.16, 0.27);
  brush.flat(colours.marking, 0.01, 0.16, 0.27);
};

const fountain: Painter = (brush, colours) => {
  brush.box(colours.rooftop, colours.rooftop, 0.3, 0.12);
  brush.flat(colours.water, 0.23, 0.12);
  brush.ball(colours.ripple, [0, 0, 0.32], 0.13);
};

const ripple: Painter = (brush, colours, luck) => {
  brush.line(colours.ripple, 0.07, [-0.2, luck * 0.4 - 0.2, 0], [0.15, luck * 0.4 - 0.2, 0]);
};

const car: Painter = (brush, colours, luck) => {
  if (luck > 0.1) return;
  const paint = pick(colours.roofs, luck * 10);
  brush.box(paint, paint, 0.16, 0.16);
  brush.box(colours.window, colours.rooftop, 0.1, 0.12, 0.16);
};

const worksite: Painter = (brush, colours, luck) => {
  if (luck < 0.045) {
    brush.line(colours.crane, 0.16, [0, 0, 0], [0, 0, 3.4]);
    brush.line(colours.crane, 0.13, [-0.6, 0, 2.9], [1.6, 0, 2.9]);
    brush.line(colours.trunk, 0.04, [-0.6, 0, 2.9], [0, 0, 3.4], [1.4, 0, 2.9], [1.4, 0, 1.9]);
    brush.ball(colours.roofs[0], [1.4, 0, 1.8], 0.16);
  } else if (luck < 0.3) {
    const height = 0.2 + luck * 2.5;
    brush.box(colours.paving, colours.road, 0.32, height);
    brush.walls(colours.crane, 0.34, height - 0.1, height);
  } else if (luck < 0.6) {
    brush.flat(colours.paving, 0.34);
  }
};

const LOOKS: Record<Ground, { floor: "road" | "water" | "lawn" | "paving"; stands: Painter }> = {
  road: { floor: "road", stands: car },
  water: { floor: "water", stands: ripple },
  park: { floor: "lawn", stands: tree },
  plaza: { floor: "paving", stands: fountain },
  railway: { floor: "lawn", stands: () => {} },
  pitch: { floor: "lawn", stands: pitch },
  landmark: { floor: "paving", stands: hall },
  house: { floor: "lawn", stands: house },
  shop: { floor: "paving", stands: shop },
  tower: { floor: "paving", stands: tower },
};

function isBuildingPlot(ground: Ground, scene: Scene): boolean {
  return scene.underConstruction && !["road", "water", "railway"].includes(ground);
}

function paintFloor(brush: Brush, scene: Scene, { x, z }: Spot): void {
  const { round, colours } = scene;
  const ground = groundAt(round, x, z);
  brush.flat(isBuildingPlot(ground, scene) ? colours.dirt : colours[LOOKS[ground].floor]);
  const { links } = lotOn(round, { x, z });
  const [runsAlongX, runsAlongZ] = [links.includes(1), links.includes(0)];
  if (runsAlongX && !runsAlongZ) brush.flat(colours.marking, 0.2, 0, 0.03);
  if (runsAlongZ && !runsAlongX) brush.flat(colours.marking, 0.03, 0, 0.2);
}

function paintRailway(
  canvas: CanvasRenderingContext2D,
  { round, colours }: Scene,
  camera: Camera,
  view: Size,
  spots: Spot[],
): void {
  const plan = planOf(round);
  const brush = new Brush(canvas, camera.scale);
  for (const spot of spots) {
    if (Math.round(railZ(plan, spot.x)) !== spot.z) continue;
    const [from, to] = [-0.5, 0.5].map((end) => railZ(plan, spot.x + end) - spot.z);
    brush.at = toScreen(spot, camera, view);
    brush.line(colours.trunk, 0.34, [-0.5, from, 0], [0.5, to, 0]);
    brush.line(colours.dirt, 0.16, [-0.5, from, 0], [0.5, to, 0]);
  }
}

export function paintTown(
  canvas: CanvasRenderingContext2D,
  scene: Scene,
  camera: Camera,
  view: Size,
): void {
  const { round, colours } = scene;
  const brush = new Brush(canvas, camera.scale);
  const spots = [...spotsInView(camera, view)];
  canvas.fillStyle = colours.country;
  canvas.fillRect(0, 0, view.width, view.height);

  // Floors go down first, so that no tile paints over its neighbour's walls.
  for (const spot of spots) {
    brush.at = toScreen(spot, camera, view);
    if (tileAt(spot) < scene.tiles) paintFloor(brush, scene, spot);
    else brush.flat(pick(colours.fields, chance(round, spot.x >> 2, spot.z >> 2)));
  }
  paintRailway(canvas, scene, camera, view, spots);
  for (const spot of spots) {
    brush.at = toScreen(spot, camera, view);
    const luck = chance(round + 2, spot.x, spot.z);
    if (tileAt(spot) < scene.tiles) {
      const ground = groundAt(round, spot.x, spot.z);
      const stands = isBuildingPlot(ground, scene) ? worksite : LOOKS[ground].stands;
      const lot = lotOn(round, spot);
      // A big building is drawn once, from its nearest corner, with a bigger brush.
      if (spot.x + spot.z < lot.x + lot.z + 2 * (lot.size - 1) || lot.tile >= scene.tiles) continue;
      const sized = new Brush(canvas, camera.scale * lot.size);
      sized.at = toScreen(middleOf(lot), camera, view);
      stands(sized, colours, luck);
    } else if (luck < 0.06) {
      tree(brush, colours, luck / 0.06);
    }
  }
}
