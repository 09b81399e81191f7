import type { Model } from "../buildings/model";
import { block } from "../buildings/parts/fronts";
import { flag, fountain } from "../buildings/parts/grounds";
import { around } from "../kit/arrange";
import { GLOW, IRON, RED, STONE, shade, TURF, windows } from "../kit/paints";
import { column, lathe, post } from "../kit/shapes";
import { grove, plot, SQUARE } from "./parts";

const TERRACOTTA = 0xc98058;

export const kicc: Model = (kit, look) => {
  plot(kit, SQUARE);
  block(kit, [0, 0, -0.2], [2.5, 0.28, 1.2], windows(0xe0b48c), STONE);
  kit.place({ at: [-0.55, 0.28, -0.25] }, () => {
    column(kit, [0, 0, 0], [0.4, 2], 12, windows(TERRACOTTA), TERRACOTTA);
    around(kit, 12, () => post(kit, [0.105, 0, 0.39], 2, 0.04, 0xe0b48c));
    lathe(
      kit,
      [0, 2, 0],
      [
        [0.28, 0],
        [0.28, 0.08],
        [0.62, 0.22],
      ],
      16,
      TERRACOTTA,
    );
    column(kit, [0, 2.22, 0], [0.6, 0.08], 16, GLOW, STONE);
    lathe(
      kit,
      [0, 2.3, 0],
      [
        [0.25, 0],
        [0.4, 0.14],
        [0, 0.14],
      ],
      16,
      TERRACOTTA,
    );
  });
  lathe(
    kit,
    [0.72, 0.28, -0.1],
    [
      [0.35, 0],
      [0.62, 0.22],
    ],
    16,
    STONE,
  );
  lathe(
    kit,
    [0.72, 0.5, -0.1],
    [
      [0.68, 0],
      [0.12, 0.58],
      [0.14, 0.7],
      [0, 0.7],
    ],
    20,
    TERRACOTTA,
    shade(TERRACOTTA, 0.7),
  );
  fountain(kit, [0, 0, 1.15], 0.36, look.palette.water);
  for (const x of [-1.2, -0.8, 0.8, 1.2])
    flag(kit, [x, 0, 0.9], 0.55, look.pick([RED, TURF, IRON]));
  grove(kit, look, 6);
};
