import type { Model } from "../buildings/model";
import { flag } from "../buildings/parts/grounds";
import { around, spread } from "../kit/arrange";
import type { Point } from "../kit/Kit";
import { CONCRETE, glass, STONE, TURF, WHITE } from "../kit/paints";
import { beam, column, oval } from "../kit/shapes";
import { grove, LAWN, plot, SQUARE } from "./parts";

/** Shaped like an officer's cap: the rim flares, and rises to the front and back. */
export const nationalTheatre: Model = (kit, look) => {
  plot(kit, LAWN);
  column(kit, [0, 0, 0], [1.35, 0.12], 24, WHITE, SQUARE);
  const waist = oval([0, 0.12, 0], 0.9, 0.9, 24);
  const rim = (radius: number, y: number) =>
    oval([0, 0, 0], radius, radius, 24).map(([x, , z]): Point => [x, y + 0.22 * x * x, z]);
  kit.loft([waist, rim(1.1, 0.55)], glass(0x6fa9b8));
  kit.loft([rim(1.1, 0.55), rim(1.3, 0.68), rim(1.25, 0.76)], WHITE);
  kit.loft([rim(1.25, 0.76), rim(0.5, 0.74)], CONCRETE);
  column(kit, [0, 0.6, 0], [0.55, 0.28], 12, WHITE, STONE);
  rim(1.28, 0.66).forEach((top, index) => {
    beam(kit, waist[index], top, 0.07, WHITE);
  });
  around(kit, 4, () =>
    kit.place({ at: [0, 0.13, 1.3], tilt: 0.2 }, () => kit.flat([0, 0, 0.27], 0.45, 0.56, SQUARE)),
  );
  for (const x of spread(2, 0.8)) flag(kit, [x, 0, 1.6], 0.5, TURF);
  grove(kit, look, 8);
};
