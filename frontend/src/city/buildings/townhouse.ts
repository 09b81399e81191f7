import { cycle, spread } from "../kit/arrange";
import { STOREY } from "../kit/Kit";
import { windows } from "../kit/paints";
import type { Model } from "./model";
import { gableFronted } from "./parts/fronts";
import { PAVED } from "./parts/grounds";

/** A terrace of three narrow homes, each in its own colour. */
export const townhouse: Model = (kit, { palette, pick, random }) => {
  const first = Math.floor(random() * palette.walls.length);
  const roof = pick(palette.roofs);
  kit.flat([0, PAVED, 0.34], 0.86, 0.28, palette.paving);
  spread(3, 0.5).forEach((x, index) => {
    const height = pick([2, 3, 3]) * STOREY + 0.02;
    gableFronted(
      kit,
      [x, 0, 0],
      [0.25, height, 0.5],
      windows(cycle(palette.walls, first + index)),
      roof,
    );
    kit.panel([x - 0.06, 0, 0.254], 0.085, 0.125, pick(palette.accents));
  });
  kit.box([0, 0, -0.42], [0.8, 0.07, 0.05], palette.leaves[0]);
};
