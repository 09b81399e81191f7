import type { Model } from "../buildings/model";
import { flag } from "../buildings/parts/grounds";
import { spread } from "../kit/arrange";
import { lettering } from "../kit/lettering";
import { floodlit, IRON, RED, STONE, TURF, WHITE, YELLOW } from "../kit/paints";
import { column, star } from "../kit/shapes";
import { grove, LAWN, plot, SQUARE } from "./parts";

export const blackStarGate: Model = (kit, look) => {
  plot(kit, LAWN);
  column(kit, [0, 0, 0], [1.4, 0.05], 20, WHITE, SQUARE);
  for (const x of [-0.85, -0.4, 0.4, 0.85]) kit.box([x, 0, 0], [0.24, 1, 0.6], floodlit(WHITE));
  kit.box([0, 1, 0], [2.05, 0.34, 0.7], floodlit(WHITE), STONE);
  lettering(kit, "FREEDOM AND JUSTICE", [0, 1.11, 0.354], 0.11, IRON);
  kit.box([0, 1.34, 0], [1.2, 0.2, 0.5], STONE);
  for (const z of spread(5, 0.1)) star(kit, [0, 1.92, z], 0.46, 0x15161c);
  [RED, YELLOW, TURF].forEach((color, index) => {
    for (const side of [-1, 1])
      flag(kit, [side * (0.65 + index * 0.3), 0, 1.35 - index * 0.25], 0.55, color);
  });
  grove(kit, look, 8);
};
