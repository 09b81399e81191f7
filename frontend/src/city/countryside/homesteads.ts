import type { Model } from "../buildings/model";
import { gabled } from "../buildings/parts/fronts";
import { LAID } from "../buildings/parts/grounds";
import { around, spread } from "../kit/arrange";
import { BRICK, CONCRETE, GLOW, SAND, STEEL, STONE, WHITE, windows } from "../kit/paints";
import { column, cone, dome, extrude, oval, type Pair, spire } from "../kit/shapes";
import { goat } from "../props/animals";
import { tree } from "../props/trees";

export const compound: Model = (kit, look) => {
  const { palette, pick } = look;
  kit.face(oval([0, LAID, 0], 0.9, 0.9, 7), palette.soil);
  around(kit, 3, () => {
    gabled(
      kit,
      [0, 0, -0.5],
      [0.5, 0.16, 0.3],
      windows(pick(palette.walls)),
      pick(palette.roofs),
      0.14,
    );
  });
  tree(kit, look, [0, 0, 0], 1.7);
  kit.place({ at: [0, 0, 0.6], turn: 1 }, () => goat(kit));
};

export const roundHuts: Model = (kit, look) => {
  kit.face(oval([0, LAID, 0], 0.9, 0.9, 7), look.palette.soil);
  around(kit, 4, () => {
    column(kit, [0, 0, -0.52], [0.18, 0.15], 6, look.pick([BRICK, STONE]));
    cone(kit, [0, 0.14, -0.52], [0.25, 0.2], 7, 0xd9b566);
    kit.panel([0, 0, -0.36], 0.08, 0.11, GLOW);
  });
  tree(kit, look, [0, 0, 0], 1.6);
};

export const hamlet: Model = (kit, look) => {
  const roof = look.pick(look.palette.roofs);
  kit.flat([0, LAID, 0], 1.9, 0.2, SAND);
  for (const x of spread(2, 0.9))
    gabled(kit, [x, 0, 0.4], [0.5, 0.16, 0.3], windows(WHITE), look.pick([roof, 0xd9b566]));
  gabled(kit, [0.1, 0, -0.45], [0.6, 0.2, 0.3], STONE, roof);
  kit.box([-0.3, 0, -0.45], [0.22, 0.45, 0.22], STONE);
  spire(kit, [-0.3, 0.45, -0.45], 0.25, 0.3, roof);
  tree(kit, look, [0.68, 0, -0.55], 1.5);
};

export const barnAndSilo: Model = (kit, look) => {
  kit.face(oval([0, LAID, 0], 0.92, 0.92, 7), SAND);
  const gambrel: Pair[] = [
    [-0.28, 0.22],
    [0.28, 0.22],
    [0.19, 0.4],
    [0, 0.48],
    [-0.19, 0.4],
  ];
  kit.box([-0.2, 0, -0.2], [0.52, 0.22, 0.7], 0xc93f36);
  extrude(kit, [-0.2, 0, -0.2], gambrel, 0.7, STEEL, 0xc93f36);
  kit.panel([-0.2, 0, 0.154], 0.22, 0.2, WHITE);
  column(kit, [0.3, 0, -0.35], [0.16, 0.62], 7, CONCRETE);
  dome(kit, [0.3, 0.62, -0.35], [0.16, 0.14], 7, WHITE);
  gabled(kit, [0.42, 0, 0.42], [0.45, 0.28, 0.3], windows(WHITE), look.pick(look.palette.roofs));
};
