import { QUARTER_TURN } from "../kit/arrange";
import { WHITE, water, windows } from "../kit/paints";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { doorAndPath, gabled } from "./parts/fronts";
import { LAID, PAVED, parasol } from "./parts/grounds";

export const bungalow: Model = (kit, look) => {
  const { palette, pick, random } = look;
  const side = pick([-1, 1]);
  const walls = windows(pick(palette.walls));
  const roof = pick(palette.roofs);
  gabled(kit, [0, 0, -0.125], [0.75, 0.16, 0.45], walls, roof, 0.22);
  kit.place({ at: [side * 0.2, 0, 0.06], turn: QUARTER_TURN }, () => {
    gabled(kit, [0, 0, 0], [0.44, 0.16, 0.33], walls, roof, 0.16);
  });
  doorAndPath(kit, [side * 0.2, 0, 0.28], pick(palette.accents));
  if (random() < 0.4) {
    kit.flat([-side * 0.17, PAVED, 0.29], 0.32, 0.24, WHITE);
    kit.flat([-side * 0.17, LAID, 0.29], 0.26, 0.18, water(palette.water));
    parasol(kit, [-side * 0.39, 0, 0.25], pick(palette.accents));
  } else {
    kit.box([-side * 0.15, 0, 0.44], [0.5, 0.06, 0.04], palette.leaves[0]);
    tree(kit, look, [-side * 0.29, 0, 0.29]);
  }
};
