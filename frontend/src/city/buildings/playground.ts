import { around, spread } from "../kit/arrange";
import { type Kit, rectangle } from "../kit/Kit";
import { BLUE, IRON, PINK, RED, SAND, WHITE, WOOD, YELLOW } from "../kit/paints";
import { beam, cone, oval, post, spire } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { PAVED } from "./parts/grounds";

export const playground: Model = (kit, look) => {
  kit.face(oval([0, PAVED, 0], 0.49, 0.49, 8), SAND);
  kit.place({ at: [-0.2, 0, -0.16] }, () => slide(kit));
  kit.place({ at: [0.2, 0, -0.14] }, () => swings(kit));
  kit.spinning([0.18, 0.01, 0.22], [0, 1, 0], 1.2, () => {
    cone(kit, [0, 0, 0], [0.15, 0.04], 8, ...look.palette.accents);
    around(kit, 3, () => beam(kit, [0, 0.01, 0.12], [0, 0.14, 0], 0.016, WHITE));
  });
  tree(kit, look, [-0.35, 0, 0.35], 0.8);
};

function slide(kit: Kit) {
  for (const corner of rectangle([0, 0, 0], 0.14, 0.14)) post(kit, corner, 0.32, 0.02, WOOD);
  kit.box([0, 0.14, 0], [0.16, 0.06, 0.16], BLUE);
  spire(kit, [0, 0.32, 0], 0.22, 0.12, RED);
  kit.place({ at: [0, 0.17, 0.08], tilt: 0.5 }, () =>
    kit.box([0, 0, 0.17], [0.1, 0.02, 0.34], YELLOW),
  );
}

function swings(kit: Kit) {
  beam(kit, [-0.16, 0.26, 0], [0.16, 0.26, 0], 0.025, RED);
  for (const foot of rectangle([0, 0, 0], 0.32, 0.2))
    beam(kit, foot, [foot[0], 0.26, 0], 0.022, BLUE);
  for (const x of spread(2, 0.14)) {
    beam(kit, [x, 0.26, 0], [x, 0.07, x * 0.7], 0.01, IRON);
    kit.box([x, 0.06, x * 0.7], [0.08, 0.015, 0.04], PINK);
  }
}
