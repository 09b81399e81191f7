import type { Model } from "../buildings/model";
import type { Point } from "../kit/Kit";
import { BRICK, shade, WHITE, windows } from "../kit/paints";
import { blob, dome, spire } from "../kit/shapes";
import { tree } from "../props/trees";
import { grove, LAWN, plot } from "./parts";

export const olumoRock: Model = (kit, look) => {
  plot(kit, LAWN);
  const granite = 0xb09a86;
  dome(kit, [-0.2, 0, -0.1], [1.3, 0.65], 9, shade(granite, 0.85));
  blob(kit, [-0.7, 0.8, 0], [0.58, 0.42], 7, granite);
  blob(kit, [0.15, 0.85, -0.1], [0.52, 0.45], 6, shade(granite, 0.8));
  blob(kit, [-0.25, 1.4, -0.05], [0.78, 0.36], 8, shade(granite, 1.15));
  tree(kit, look, [-0.4, 1.65, 0], 1.2);
  [0.6, 1.05, 1.55].forEach((height, index) => {
    const at: Point = [1.25 - index * 0.1, 0, 0.8 - index * 0.42];
    kit.box(at, [0.25, height, 0.25], windows(0xf2d39b));
    spire(kit, [at[0], height, at[2]], 0.33, 0.14, BRICK);
  });
  kit.box([0.7, 1.36, -0.04], [0.6, 0.08, 0.14], WHITE);
  for (let step = 0; step < 8; step += 1)
    kit.box([-0.1, 0, 1.5 - step * 0.13], [0.28, 0.07 * (step + 1), 0.13], WHITE);
  grove(kit, look, 7);
};
