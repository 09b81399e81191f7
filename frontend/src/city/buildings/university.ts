import { rectangle } from "../kit/Kit";
import { BLUE, GLOW, STONE, TURF, VERDIGRIS, windows } from "../kit/paints";
import { arch, column, cone, spire } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { clockFace, gabled, gableFronted } from "./parts/fronts";
import { LAID, pave, statue } from "./parts/grounds";

export const university: Model = (kit, look) => {
  const roof = look.pick(look.palette.roofs);
  const walls = windows(0xdb8a66);
  pave(kit, 2, look.palette.paving);
  gabled(kit, [0, 0, -0.68], [1.75, 0.42, 0.4], walls, roof);
  for (const side of [-1, 1]) {
    gableFronted(kit, [side * 0.69, 0, 0], [0.37, 0.28, 1], walls, roof);
    column(kit, [side * 0.69, 0, 0.6], [0.18, 0.5], 8, windows(STONE));
    cone(kit, [side * 0.69, 0.5, 0.6], [0.22, 0.28], 8, roof);
    for (const z of [-0.1, 0.5]) kit.flat([side * 0.26, LAID, z], 0.38, 0.5, TURF);
    tree(kit, look, [side * 0.28, 0, 0.62], 0.9);
  }
  kit.box([0, 0, -0.56], [0.38, 1, 0.38], STONE);
  spire(kit, [0, 1, -0.56], 0.32, 0.4, roof);
  for (const corner of rectangle([0, 1, -0.56], 0.34, 0.34)) spire(kit, corner, 0.07, 0.18, STONE);
  clockFace(kit, [0, 0.8, -0.366], 0.13);
  arch(kit, [0, 0, -0.366], 0.2, 0.3, GLOW);
  arch(kit, [0, 0.38, -0.366], 0.12, 0.22, BLUE);
  statue(kit, [0, 0, 0.2], 0.3, VERDIGRIS);
};
