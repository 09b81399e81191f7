import { spread } from "../kit/arrange";
import {
  BEACON,
  BRICK,
  CONCRETE,
  IRON,
  lamp,
  RED,
  TURF,
  WHITE,
  windows,
  YELLOW,
} from "../kit/paints";
import { arch, disc, post } from "../kit/shapes";
import type { Model } from "./model";
import { clockFace, gableFronted } from "./parts/fronts";

/** Level with the rails of the viaduct that passes in front. */
const PLATFORM_Y = 0.3;

export const halt: Model = (kit, { palette, pick }) => {
  kit.box([0, 0, 0.29], [0.96, PLATFORM_Y, 0.4], BRICK, palette.paving);
  for (const x of spread(4, 0.7)) arch(kit, [x, 0, 0.494], 0.15, 0.22, IRON);
  kit.flat([0, PLATFORM_Y + 0.006, 0.46], 0.96, 0.03, YELLOW);
  for (const x of spread(3, 0.6)) post(kit, [x, PLATFORM_Y, 0.26], 0.22, 0.025, WHITE);
  kit.roof([0, 0.52, 0.24], [0.72, 0.07, 0.28], RED, WHITE);
  gableFronted(
    kit,
    [-0.125, 0, -0.1],
    [0.38, 0.7, 0.38],
    windows(pick(palette.walls)),
    pick(palette.roofs),
  );
  clockFace(kit, [-0.125, 0.76, 0.106], 0.065);
  for (const step of [1, 2, 3, 4])
    kit.box([0.27, 0, step * 0.1 - 0.36], [0.2, step * 0.06, 0.1], CONCRETE);
  post(kit, [0.43, PLATFORM_Y, 0.38], 0.3, 0.02, WHITE);
  kit.box([0.43, 0.6, 0.38], [0.06, 0.12, 0.04], IRON);
  disc(kit, [0.43, 0.685, 0.404], 0.022, 6, BEACON);
  disc(kit, [0.43, 0.635, 0.404], 0.022, 6, lamp(TURF));
};
