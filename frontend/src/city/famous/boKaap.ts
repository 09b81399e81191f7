import type { Model } from "../buildings/model";
import { cycle, spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import { lamp, shade, VERDIGRIS, WHITE, WOOD } from "../kit/paints";
import { arch, column, dome, oval } from "../kit/shapes";
import { plot } from "./parts";

const PAINTS = [0xff6fa8, 0x9be04f, 0x35c6e8, 0xffd23f, 0xa77bf3, 0xff8c42];

export const boKaap: Model = (kit) => {
  plot(kit, 0xb9b2ad);
  // Table Mountain stands behind the streets.
  const shoulder = oval([0, 0.7, -1.2], 1.15, 0.3, 12);
  kit.loft([oval([0, 0, -1.05], 1.45, 0.65, 12), shoulder], 0x6fb563);
  kit.loft([shoulder, oval([0, 1.15, -1.2], 1.02, 0.24, 12)], 0xb5a69b, 0x9fbe85);
  for (const row of [0, 1]) {
    spread(6, 2.3).forEach((x, index) => {
      const height = 0.36 + row * 0.22 + (index % 3) * 0.06;
      kit.place({ at: [x, 0, 0.8 - row * 1.05] }, () =>
        house(kit, height, cycle(PAINTS, index + row * 3)),
      );
    });
  }
  column(kit, [1.55, 0, -0.2], [0.11, 0.95], 8, 0xb8f0cf, WHITE);
  dome(kit, [1.55, 0.95, -0.2], [0.14, 0.22], 8, VERDIGRIS);
};

function house(kit: Kit, height: number, color: number) {
  kit.box([0, 0, 0], [0.46, height, 0.46], color, shade(color, 1.2));
  kit.box([0, height - 0.02, 0.23], [0.46, 0.04, 0.05], WHITE);
  arch(kit, [0, height - 0.02, 0.225], 0.2, 0.13, color);
  arch(kit, [-0.11, 0, 0.234], 0.13, 0.24, WHITE);
  arch(kit, [-0.11, 0, 0.238], 0.09, 0.22, WOOD);
  for (const y of height > 0.5 ? [0.1, 0.36] : [0.1]) {
    kit.panel([0.1, y, 0.234], 0.15, 0.16, WHITE);
    kit.panel([0.1, y + 0.02, 0.238], 0.11, 0.12, lamp(0x7fb4d1));
  }
}
