import type { Model } from "../buildings/model";
import { block, clockFace } from "../buildings/parts/fronts";
import { around, QUARTER_TURN, spread } from "../kit/arrange";
import { type Kit, rectangle } from "../kit/Kit";
import { RED, STEEL, VERDIGRIS, WHITE, windows } from "../kit/paints";
import { blob, cable, column, dome, sheet } from "../kit/shapes";
import { ferry } from "../props/boats";
import { plot, SEA, SQUARE } from "./parts";

const GRANITE = 0xe2dbcd;

export const royalLiverBuilding: Model = (kit) => {
  plot(kit, SEA);
  kit.box([0, 0, -0.15], [2.9, 0.08, 1.9], STEEL, SQUARE);
  block(kit, [0, 0.08, -0.2], [2.25, 1.04, 1], windows(GRANITE));
  for (const y of [0.27, 0.97]) kit.box([0, y, -0.2], [2.31, 0.03, 1.06], WHITE);
  for (const corner of rectangle([0, 1.12, -0.2], 2.05, 0.8))
    dome(kit, corner, [0.12, 0.18], 6, GRANITE);
  for (const x of spread(2, 1.5)) {
    kit.place({ at: [x, 1.12, -0.2] }, () => {
      kit.box([0, 0, 0], [0.46, 0.62, 0.46], GRANITE);
      around(kit, 4, () => clockFace(kit, [0, 0.38, 0.234], 0.18));
      column(kit, [0, 0.62, 0], [0.19, 0.2], 8, windows(GRANITE));
      dome(kit, [0, 0.82, 0], [0.21, 0.18], 8, GRANITE);
      kit.place({ at: [0, 0.98, 0], turn: Math.sign(x) * 0.7 }, () => liverBird(kit));
    });
  }
  kit.place({ at: [0, 0.012, 1.3], turn: QUARTER_TURN, scale: 1.4 }, () => ferry(kit, RED));
};

function liverBird(kit: Kit) {
  blob(kit, [0, 0.13, 0], [0.06, 0.14], 5, VERDIGRIS);
  cable(
    kit,
    [
      [0, 0.2, 0],
      [0, 0.38, 0.03],
      [0, 0.36, 0.14],
    ],
    0.04,
    VERDIGRIS,
  );
  for (const side of [-1, 1])
    sheet(
      kit,
      [
        [0, 0.1, 0],
        [side * 0.2, 0.17, -0.03],
        [side * 0.25, 0.4, -0.05],
        [0, 0.22, 0],
      ],
      VERDIGRIS,
    );
}
