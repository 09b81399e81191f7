import type { Model } from "../buildings/model";
import { aerial } from "../buildings/parts/towers";
import { around, spread } from "../kit/arrange";
import { floodlit, glass, lamp, SKY, STEEL, WHITE } from "../kit/paints";
import { cable, column, lathe } from "../kit/shapes";
import { grove, LAWN, plot, SQUARE } from "./parts";

export const spaceNeedle: Model = (kit, look) => {
  plot(kit, LAWN);
  column(kit, [0, 0, 0], [1.05, 0.03], 16, SQUARE, SQUARE);
  column(kit, [0, 0, 0], [0.45, 0.16], 12, glass(SKY), WHITE);
  column(kit, [0, 0, 0], [0.07, 2.5], 6, STEEL);
  around(kit, 3, () => {
    for (const x of spread(2, 0.12)) {
      cable(
        kit,
        [
          [x * 1.6, 0, 0.62],
          [x, 0.8, 0.3],
          [x * 0.6, 1.7, 0.13],
          [x, 2.1, 0.18],
          [x * 2, 2.48, 0.38],
        ],
        0.07,
        floodlit(WHITE),
      );
    }
  });
  column(kit, [0, 0.75, 0], [0.38, 0.06], 12, WHITE, WHITE);
  lathe(
    kit,
    [0, 2.42, 0],
    [
      [0.15, 0],
      [0.55, 0.1],
      [0.72, 0.18],
      [0.52, 0.2],
    ],
    20,
    WHITE,
  );
  column(kit, [0, 2.6, 0], [0.52, 0.11], 20, lamp(0x4fa8d8));
  lathe(
    kit,
    [0, 2.71, 0],
    [
      [0.58, 0],
      [0.18, 0.14],
      [0.16, 0.22],
      [0, 0.25],
    ],
    20,
    0xf59a42,
  );
  aerial(kit, [0, 2.9, 0], 0.45);
  grove(kit, look, 10);
};
