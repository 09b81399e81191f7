import { QUARTER_TURN } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import { lettering } from "../kit/lettering";
import { GLOW, lamp, RED, SKY, WHITE, windows } from "../kit/paints";
import { disc } from "../kit/shapes";
import { car } from "../props/vehicles";
import type { Model } from "./model";
import { block } from "./parts/fronts";
import { pave } from "./parts/grounds";

export const hospital: Model = (kit, { palette }) => {
  pave(kit, 1, palette.paving);
  block(kit, [0.06, 0, -0.16], [0.75, 0.42, 0.5], windows(WHITE), SKY);
  block(kit, [-0.25, 0, -0.1], [0.36, 0.84, 0.64], windows(WHITE), SKY);
  kit.place({ at: [-0.25, 0.56, 0.225] }, () => redCross(kit, 0.26));
  kit.place({ at: [0.19, 0.44, -0.16], tilt: -QUARTER_TURN }, () => {
    disc(kit, [0, 0, 0], 0.21, 10, RED);
    lettering(kit, "H", [0, -0.11, 0.006], 0.22, lamp(WHITE));
  });
  kit.box([0.18, 0.14, 0.14], [0.42, 0.03, 0.12], RED);
  kit.panel([0.18, 0, 0.094], 0.3, 0.14, GLOW);
  kit.place({ at: [0.18, 0, 0.35], turn: QUARTER_TURN }, () => {
    car(kit, WHITE);
    kit.box([0, 0.04, -0.04], [0.118, 0.09, 0.17], WHITE, RED);
  });
};

function redCross(kit: Kit, size: number) {
  kit.panel([0, 0, 0], size, size, WHITE);
  kit.panel([0, size * 0.08, 0.004], size * 0.28, size * 0.84, lamp(RED));
  kit.panel([0, size * 0.36, 0.004], size * 0.84, size * 0.28, lamp(RED));
}
