import { spread } from "../kit/arrange";
import { GLOW, glass, lamp, WHITE, windows } from "../kit/paints";
import { beam, column, cone } from "../kit/shapes";
import type { Model } from "./model";
import { block } from "./parts/fronts";
import { fountain, pave, treeRow } from "./parts/grounds";
import { aerial, towerHeight } from "./parts/towers";

export const twinTowers: Model = (kit, look) => {
  const height = towerHeight(look) + 0.7;
  const skin = glass(look.pick(look.palette.glass));
  pave(kit, 2, look.palette.paving);
  block(kit, [0, 0, -0.2], [1.75, 0.28, 1], windows(WHITE), look.palette.grass);
  for (const x of spread(2, 1)) {
    let floor = 0.28;
    for (const [radius, share] of [
      [0.36, 0.62],
      [0.3, 0.8],
      [0.23, 0.92],
      [0.15, 1],
    ]) {
      column(kit, [x, floor, -0.2], [radius, height * share - floor], 8, skin);
      floor = height * share;
      column(kit, [x, floor, -0.2], [radius + 0.015, 0.04], 8, lamp(WHITE), WHITE);
    }
    cone(kit, [x, height, -0.2], [0.13, 0.25], 8, WHITE);
    aerial(kit, [x, height + 0.15, -0.2], 0.5);
    beam(kit, [x * 0.36, height * 0.5 - 0.45, -0.2], [0, height * 0.5, -0.2], 0.035, WHITE);
  }
  kit.box([0, height * 0.5, -0.2], [0.4, 0.12, 0.14], GLOW, WHITE);
  fountain(kit, [0, 0, 0.64], 0.26, look.palette.water);
  treeRow(kit, look, [0, 0, 0.68], 2, 1.4);
};
