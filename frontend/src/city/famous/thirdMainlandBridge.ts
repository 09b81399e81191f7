import type { Model } from "../buildings/model";
import { gabled } from "../buildings/parts/fronts";
import { cycle, spread } from "../kit/arrange";
import { type Point, rectangle } from "../kit/Kit";
import { ASPHALT, BLUE, BRICK, CONCRETE, RED, WHITE, WOOD, YELLOW } from "../kit/paints";
import { post } from "../kit/shapes";
import { ferry } from "../props/boats";
import { streetLamp } from "../props/streetLamp";
import { car } from "../props/vehicles";
import { plot, SEA } from "./parts";

const SPANS = 12;

export const thirdMainlandBridge: Model = (kit) => {
  plot(kit, SEA);
  const course = spread(SPANS + 1, 3.6).map(
    (x): Point => [x, 0.14 + 0.26 * Math.cos(x * 0.87), 0.42 * Math.sin(x * 1.7)],
  );
  for (let span = 0; span < SPANS; span += 1) {
    const [[x, y, z], next] = [course[span], course[span + 1]];
    const run = Math.hypot(next[0] - x, next[2] - z);
    const turn = Math.atan2(next[0] - x, next[2] - z);
    kit.place({ at: [x, y, z], turn, tilt: Math.atan2(y - next[1], run) }, () => {
      for (const side of [-1, 1]) {
        kit.box([side * 0.13, 0, run / 2], [0.22, 0.05, run + 0.08], WHITE, ASPHALT);
        kit.box([side * 0.13, -y, 0.03], [0.1, y, 0.06], CONCRETE);
      }
      kit.place({ at: [0, 0.05, 0] }, () => streetLamp(kit));
      kit.place({ at: [span % 2 ? 0.13 : -0.13, 0.05, run / 2] }, () =>
        car(kit, cycle([YELLOW, YELLOW, RED], span)),
      );
    });
  }
  for (const x of spread(3, 1)) {
    for (const leg of rectangle([x - 0.4, 0, 1.2], 0.18, 0.14)) post(kit, leg, 0.12, 0.025, WOOD);
    gabled(kit, [x - 0.4, 0.1, 1.2], [0.26, 0.12, 0.2], WOOD, BRICK);
  }
  kit.place({ at: [0.6, 0.012, -1.1], turn: 1.2 }, () => ferry(kit, BLUE));
};
