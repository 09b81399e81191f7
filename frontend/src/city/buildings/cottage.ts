import { BRICK, IRON, windows } from "../kit/paints";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { doorAndPath, gabled, gableFronted } from "./parts/fronts";
import { PAVED } from "./parts/grounds";

export const cottage: Model = (kit, look) => {
  const { palette, pick } = look;
  const side = pick([-1, 1]);
  const walls = windows(pick(palette.walls));
  const roof = pick(palette.roofs);
  gabled(kit, [0, 0, -0.05], [0.5, pick([0.16, 0.28]), 0.4], walls, roof);
  gableFronted(kit, [side * 0.125, 0, 0.13], [0.25, 0.16, 0.25], walls, roof);
  kit.box([-side * 0.15, 0.2, -0.1], [0.07, 0.32, 0.07], BRICK, IRON);
  doorAndPath(kit, [side * 0.125, 0, 0.255], pick(palette.accents));
  kit.flat([-side * 0.13, PAVED, 0.23], 0.2, 0.08, pick(palette.accents));
  tree(kit, look, [-side * 0.34, 0, 0.33], 0.85);
};
