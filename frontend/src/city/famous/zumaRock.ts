import type { Model } from "../buildings/model";
import { gabled } from "../buildings/parts/fronts";
import { spread } from "../kit/arrange";
import { BRICK, STONE, shade, windows } from "../kit/paints";
import { disc, lathe, type Pair } from "../kit/shapes";
import { grove, LAWN, plot } from "./parts";

export const zumaRock: Model = (kit, look) => {
  plot(kit, LAWN);
  const granite = 0xa8968a;
  const profile: Pair[] = [
    [1.4, 0],
    [1.22, 0.5],
    [1.14, 1.2],
    [0.92, 1.6],
    [0.45, 1.78],
    [0, 1.8],
  ];
  lathe(
    kit,
    [0, 0, -0.1],
    profile,
    14,
    granite,
    shade(granite, 0.7),
    granite,
    shade(granite, 1.2),
    shade(granite, 0.85),
  );
  // The rock is known for the face that weather has marked on it.
  kit.place({ at: [0, 0.5, 1.1], tilt: -0.11 }, () => {
    for (const x of spread(2, 0.3)) disc(kit, [x, 0.55, 0], 0.075, 6, 0x5d4f4a);
    kit.panel([0, 0.3, 0], 0.06, 0.18, 0x6e5f58);
    kit.panel([0, 0.14, 0], 0.28, 0.06, 0x5d4f4a);
  });
  grove(kit, look, 14);
  for (const x of spread(2, 0.8))
    gabled(kit, [x, 0, 1.55], [0.3, 0.14, 0.22], windows(STONE), BRICK, 0.1);
};
