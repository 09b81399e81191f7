import type { Model } from "../buildings/model";
import { gabled, gableFronted } from "../buildings/parts/fronts";
import { flag, treeRow } from "../buildings/parts/grounds";
import { spread } from "../kit/arrange";
import { rectangle } from "../kit/Kit";
import { BRICK, IRON, RED, SAND, WHITE, windows } from "../kit/paints";
import { arch, beam, oval } from "../kit/shapes";
import { battlements, cannon, plot, SEA } from "./parts";

export const capeCoastCastle: Model = (kit, look) => {
  plot(kit, SEA);
  kit.loft([oval([0, 0, -0.1], 1.8, 1.55, 9), oval([0, 0.14, -0.1], 1.65, 1.4, 9)], 0x8d7f73, SAND);
  kit.loft([rectangle([0, 0.14, 0], 2.6, 1.8), rectangle([0, 0.45, 0], 2.4, 1.6)], WHITE, 0xcdb9a0);
  gabled(kit, [0, 0.45, -0.55], [2.2, 0.53, 0.44], windows(WHITE), BRICK, 0.2);
  for (const x of spread(9, 1.6)) arch(kit, [x, 0.45, -0.325], 0.12, 0.2, IRON);
  for (const side of [-1, 1]) {
    gableFronted(kit, [side * 0.98, 0.45, 0], [0.34, 0.25, 0.7], windows(WHITE), BRICK);
    battlements(kit, [side * 1.2, 0.1, 0.78], [0.48, 0.45, 0.48], WHITE);
    beam(kit, [side * 0.5, 0.45, -0.25], [0, 0.72, -0.25], 0.1, WHITE);
  }
  for (const x of spread(6, 1.5)) cannon(kit, [x, 0.45, 0.7]);
  flag(kit, [0, 1.1, -0.55], 0.5, RED);
  treeRow(kit, look, [0, 0.14, -1.15], 4, 1.5);
};
