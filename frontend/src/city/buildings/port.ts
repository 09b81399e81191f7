import { QUARTER_TURN, spread } from "../kit/arrange";
import { type Kit, type Point, rectangle } from "../kit/Kit";
import {
  BLUE,
  BRICK,
  CONCRETE,
  GLOW,
  IRON,
  RED,
  STEEL,
  WHITE,
  water,
  windows,
} from "../kit/paints";
import { beam, cable, column, post } from "../kit/shapes";
import { hull } from "../props/boats";
import type { Model } from "./model";
import { block, gableFronted } from "./parts/fronts";
import { LAID } from "./parts/grounds";

/** The water is in front, so the quay is drawn facing away. */
export const port: Model = (kit, look) => kit.place({ turn: Math.PI }, () => quay(kit, look));

const quay: Model = (kit, { palette, pick }) => {
  kit.flat([0, LAID, -0.6], 1.98, 0.78, water(palette.water));
  kit.box([0, 0, 0.38], [1.96, 0.05, 1.18], STEEL, CONCRETE);
  const container = (at: Point) => kit.box(at, [0.26, 0.11, 0.12], pick(palette.accents));
  kit.place({ at: [0, 0, -0.58], turn: QUARTER_TURN }, () =>
    hull(kit, [0.42, 0.17, 1.8], 0x27457a, BRICK),
  );
  block(kit, [-0.7, 0.17, -0.58], [0.22, 0.3, 0.34], windows(WHITE));
  column(kit, [-0.74, 0.47, -0.58], [0.05, 0.12], 6, RED, IRON);
  for (const x of spread(3, 0.58)) {
    for (const z of [-0.66, -0.5]) container([x - 0.05, 0.17, z]);
    container([x - 0.05, 0.28, -0.6]);
    for (const z of [0.5, 0.66, 0.82]) container([x + 0.45, 0.05, z]);
    container([x + 0.45, 0.16, pick([0.5, 0.66])]);
  }
  gableFronted(kit, [-0.58, 0.05, 0.62], [0.56, 0.22, 0.54], WHITE, BLUE);
  kit.panel([-0.58, 0.05, 0.894], 0.28, 0.17, GLOW);
  for (const x of [-0.3, 0.45]) kit.place({ at: [x, 0.05, 0.02] }, () => gantry(kit));
};

function gantry(kit: Kit) {
  for (const foot of rectangle([0, 0, 0], 0.3, 0.3))
    beam(kit, foot, [foot[0] * 0.4, 0.66, foot[2]], 0.045, RED);
  kit.box([0, 0.66, -0.25], [0.14, 0.05, 1.1], RED);
  cable(
    kit,
    [
      [0, 0.7, -0.75],
      [0, 1, -0.05],
      [0, 0.7, 0.28],
    ],
    0.02,
    WHITE,
  );
  post(kit, [0, 0.7, -0.05], 0.3, 0.04, RED);
  kit.box([0, 0.57, -0.4], [0.12, 0.09, 0.12], GLOW);
}
