import { around, spread } from "../kit/arrange";
import { floodlit, lamp, STONE, shade, WHITE, YELLOW } from "../kit/paints";
import { arch, cone, lathe, type Pair } from "../kit/shapes";
import type { Model } from "./model";
import { pave } from "./parts/grounds";

const ONION: Pair[] = [
  [0.18, 0],
  [0.23, 0.1],
  [0.19, 0.21],
  [0.06, 0.3],
  [0, 0.4],
];

export const mosque: Model = (kit, { palette, pick }) => {
  const tiles = pick([0x27b5a5, YELLOW, 0x3fa85f]);
  pave(kit, 1, palette.paving);
  kit.box([0, 0, -0.08], [0.56, 0.28, 0.56], WHITE, STONE);
  lathe(kit, [0, 0.28, -0.08], ONION, 8, floodlit(tiles));
  kit.place({ at: [0, 0, -0.08] }, () => {
    around(kit, 4, () => {
      for (const x of spread(3, 0.34))
        arch(kit, [x, 0.02, 0.284], 0.1, x ? 0.16 : 0.21, lamp(shade(tiles, 0.6)));
    });
  });
  for (const x of spread(2, 0.74)) {
    lathe(
      kit,
      [x, 0, 0.3],
      [
        [0.06, 0],
        [0.045, 0.6],
        [0.085, 0.65],
        [0.035, 0.66],
        [0.035, 0.8],
      ],
      5,
      WHITE,
    );
    cone(kit, [x, 0.8, 0.3], [0.06, 0.17], 5, lamp(tiles));
  }
};
