import type { Model } from "../buildings/model";
import { aerial } from "../buildings/parts/towers";
import { spread } from "../kit/arrange";
import { lettering } from "../kit/lettering";
import { lamp, STEEL, WHITE } from "../kit/paints";
import { dome, oval, post } from "../kit/shapes";
import { palm } from "../props/trees";
import { plot } from "./parts";

export const hollywoodSign: Model = (kit, look) => {
  plot(kit, 0xc9bd76);
  kit.loft(
    [oval([0, 0, -0.1], 1.9, 1.3, 12), oval([0, 0.45, -0.25], 1.75, 0.8, 12)],
    0xa9b062,
    0xa9b062,
  );
  for (const [x, radius, height] of [
    [-0.85, 0.7, 0.75],
    [0.1, 0.75, 1.05],
    [0.95, 0.62, 0.7],
  ]) {
    dome(kit, [x, 0.3, -0.55], [radius, height], 7, 0x7f9c55, 0x94a05b);
  }
  [..."HOLLYWOOD"].forEach((letter, index) => {
    const [x, y] = [(index - 4) * 0.33, 0.52 + 0.04 * Math.sin(index * 1.7)];
    post(kit, [x, 0, 0.4], y + 0.1, 0.025, STEEL);
    for (const z of spread(3, 0.03)) lettering(kit, letter, [x, y, 0.44 + z], 0.38, lamp(WHITE));
  });
  aerial(kit, [0.1, 1.3, -0.55], 0.6);
  for (const x of spread(5, 2))
    kit.place({ at: [x, 0, 1.4], scale: 1.3 }, () => palm(kit, look.palette.leaves[0]));
};
