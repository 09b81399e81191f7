import { around, spread } from "../../city/kit/arrange";
import { BLUE, IRON, RED, STEEL, WHITE } from "../../city/kit/paints";
import { beam, blob, cable, column } from "../../city/kit/shapes";
import type { Drawing } from "./parts";

const ORANGE = 0xff7a1a;

export const boxing_ring: Drawing = (kit, colour) => {
  kit.box([0, 0, 0], [4, 0.45, 4], IRON, 0x7fb2f0);
  column(kit, [0, 0.45, 0], [0.9, 0.01], 16, WHITE, WHITE);
  around(kit, 4, (side) => {
    column(kit, [1.8, 0.45, 1.8], [0.1, 1.05], 6, [RED, WHITE, BLUE, WHITE][side]);
    [WHITE, colour, WHITE].forEach((rope, level) => {
      const y = 0.75 + level * 0.3;
      beam(kit, [-1.8, y, 1.8], [1.8, y, 1.8], 0.04, rope);
    });
  });
};

export const hoop: Drawing = (kit, colour) => {
  kit.box([0, 0, -0.25], [0.14, 2.6, 0.14], STEEL);
  kit.box([0, 2.1, -0.15], [1.4, 0.9, 0.06], WHITE);
  kit.panel([0, 2.25, -0.115], 0.55, 0.42, colour);
  kit.panel([0, 2.3, -0.11], 0.45, 0.32, WHITE);
  const rim = spread(11, 2 * Math.PI).map(
    (angle) => [0.24 * Math.sin(angle), 2.25, 0.14 + 0.24 * Math.cos(angle)] as const,
  );
  cable(kit, rim, 0.04, ORANGE);
  for (const top of rim) beam(kit, top, [top[0] / 2, 1.85, 0.07 + top[2] / 2], 0.015, WHITE);
  blob(kit, [0.5, 0.16, 0.2], [0.17, 0.16], 8, ORANGE);
};
