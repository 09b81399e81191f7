import type { Model } from "../buildings/model";
import { cycle, spread } from "../kit/arrange";
import { type Kit, rectangle } from "../kit/Kit";
import { lamp, shade, VERDIGRIS, WHITE, WOOD } from "../kit/paints";
import { arch, column, dome } from "../kit/shapes";
import { plot } from "./parts";

const PAINTS = [0xff6fa8, 0x9be04f, 0x35c6e8, 0xffd23f, 0xa77bf3, 0xff8c42];

export const boKaap: Model = (kit) => {
  plot(kit, 0xb9b2ad);
  kit.loft([rectangle([0, 0, -1.15], 2.5, 0.7), rectangle([0, 0.7, -1.2], 2.1, 0.45)], 0x6fa563);
  kit.loft(
    [rectangle([0, 0.7, -1.2], 2.1, 0.45), rectangle([0, 1.25, -1.2], 1.85, 0.34)],
    0xa3968e,
    0x8fae78,
  );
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
