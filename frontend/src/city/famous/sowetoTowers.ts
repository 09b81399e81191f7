import type { Model } from "../buildings/model";
import { gabled } from "../buildings/parts/fronts";
import { statue } from "../buildings/parts/grounds";
import { truss } from "../buildings/parts/machines";
import { cycle, spread } from "../kit/arrange";
import { BLUE, BRICK, CONCRETE, IRON, RED, SKY, TURF, WHITE, windows, YELLOW } from "../kit/paints";
import { lathe, oval, type Pair, post } from "../kit/shapes";
import { grove, LAWN, plot } from "./parts";

const PROFILE: Pair[] = [
  [0.72, 0],
  [0.6, 0.35],
  [0.5, 0.7],
  [0.43, 1.05],
  [0.41, 1.4],
  [0.46, 1.8],
];
const MURALS = [
  [TURF, YELLOW, RED, SKY, WHITE, 0xff8c2e],
  [BLUE, SKY, WHITE, YELLOW],
];

export const sowetoTowers: Model = (kit, look) => {
  plot(kit, LAWN);
  spread(2, 1.7).forEach((x, tower) => {
    const mural = MURALS[tower];
    for (let band = 1; band < PROFILE.length; band += 1) {
      const paints = band % 2 ? [cycle(mural, band - 1)] : mural;
      lathe(kit, [x, 0, 0], PROFILE.slice(band - 1, band + 1), 16, ...paints);
    }
    lathe(
      kit,
      [x, 1.8, 0],
      [
        [0.46, 0],
        [0.41, 0],
        [0.36, -0.3],
      ],
      16,
      CONCRETE,
    );
    kit.face(oval([x, 1.5, 0], 0.37, 0.37, 16), IRON);
  });
  truss(kit, [-0.45, 1.76, 0], 0.9, 0.08, IRON);
  post(kit, [0, 1, 0], 0.78, 0.014, WHITE);
  kit.place({ at: [0, 1, 0], roll: Math.PI }, () => statue(kit, [0, 0, 0], 0.2, RED));
  for (const x of spread(4, 1.6))
    gabled(kit, [x, 0, 1.3], [0.36, 0.15, 0.26], windows(look.pick(look.palette.walls)), BRICK);
  grove(kit, look, 6);
};
