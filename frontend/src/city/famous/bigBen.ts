import type { Model } from "../buildings/model";
import { clockFace, gabled } from "../buildings/parts/fronts";
import { around, QUARTER_TURN, spread } from "../kit/arrange";
import { rectangle } from "../kit/Kit";
import { ASPHALT, floodlit, lamp, RED, shade, windows, YELLOW } from "../kit/paints";
import { post, spire } from "../kit/shapes";
import { bus } from "../props/vehicles";
import { battlements, GROUND_Y, LAWN, plot, SLATE } from "./parts";

const LIMESTONE = 0xe5c585;

export const bigBen: Model = (kit) => {
  plot(kit, LAWN);
  kit.flat([0, GROUND_Y, 0.85], 3.2, 0.45, ASPHALT);
  kit.place({ at: [-0.3, GROUND_Y, 0.85], turn: QUARTER_TURN, scale: 1.5 }, () => bus(kit, RED));
  gabled(kit, [-0.4, 0, 0], [2, 0.56, 0.6], windows(LIMESTONE), SLATE);
  for (const x of spread(9, 2)) {
    post(kit, [x - 0.4, 0, 0.32], 0.62, 0.06, LIMESTONE);
    spire(kit, [x - 0.4, 0.62, 0.32], 0.06, 0.16, LIMESTONE);
  }
  battlements(kit, [-1.4, 0, -0.1], [0.48, 1.25, 0.48], LIMESTONE);
  kit.place({ at: [0.85, 0, 0.1] }, () => {
    kit.box([0, 0, 0], [0.46, 1.8, 0.46], floodlit(LIMESTONE));
    kit.box([0, 1.8, 0], [0.58, 0.56, 0.58], floodlit(LIMESTONE));
    around(kit, 4, () => {
      for (const x of spread(3, 0.24))
        kit.panel([x, 0.2, 0.234], 0.04, 1.5, shade(LIMESTONE, 0.55));
      kit.panel([0, 1.84, 0.293], 0.48, 0.48, 0xb98a2f);
      clockFace(kit, [0, 2.08, 0.298], 0.23);
      spire(kit, [0.26, 2.36, 0.26], 0.07, 0.22, YELLOW);
    });
    kit.loft([rectangle([0, 2.36, 0], 0.52, 0.52), rectangle([0, 2.66, 0], 0.24, 0.24)], SLATE);
    kit.box([0, 2.66, 0], [0.24, 0.13, 0.24], lamp(YELLOW));
    spire(kit, [0, 2.79, 0], 0.28, 0.5, SLATE);
  });
};
