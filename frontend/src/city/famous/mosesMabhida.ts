import type { Model } from "../buildings/model";
import { footballField } from "../buildings/parts/grounds";
import type { Point } from "../kit/Kit";
import { glass, lamp, SKY, TURF, WHITE } from "../kit/paints";
import { beam, cable, halfOval, oval } from "../kit/shapes";
import { grove, plot, SQUARE } from "./parts";

export const mosesMabhida: Model = (kit, look) => {
  plot(kit, SQUARE);
  const bowl = (size: number, y: number) => oval([0, y, 0], 1.5 * size, 1.15 * size, 28);
  kit.loft([bowl(0.9, 0), bowl(1, 0.5)], glass(0xdfe8f0));
  kit.loft([bowl(0.98, 0.48), bowl(0.78, 0.25)], SKY);
  kit.loft([bowl(0.78, 0.25), bowl(0.55, 0.01)], 0xff9a3d, TURF);
  kit.place({ at: [0, 0.005, 0] }, () => footballField(kit, 1.15, 0.75));
  kit.loft([bowl(1.04, 0.5), bowl(0.82, 0.64)], WHITE);
  // The arch forks at one end, like the Y on the country's flag.
  for (const side of [-1, 1]) {
    const span = halfOval(3.5, 1.6, 14).map(([x, y]): Point => [x, y, side * 0.3 * Math.max(0, x)]);
    cable(kit, span, 0.11, lamp(WHITE));
    for (const top of span.slice(4, -4))
      beam(kit, top, [top[0] * 0.8, 0.64, side * 0.88], 0.012, WHITE);
  }
  grove(kit, look, 6);
};
