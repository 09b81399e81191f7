import { STOREY } from "../kit/Kit";
import { glass, lamp, WHITE, windows } from "../kit/paints";
import { cable, extrude, type Pair } from "../kit/shapes";
import type { Model } from "./model";
import { podium, towerHeight } from "./parts/towers";

export const towerWedge: Model = (kit, look) => {
  const height = towerHeight(look);
  const accent = lamp(look.pick(look.palette.accents));
  podium(kit, look);
  kit.place({ turn: look.pick([0, Math.PI]) }, () => {
    const blade: Pair[] = [
      [-0.36, 0],
      [0.36, 0],
      [0.36, height],
      [-0.36, height - 0.85],
    ];
    extrude(kit, [0, STOREY, -0.1], blade, 0.44, glass(look.pick(look.palette.glass)));
    const shoulder: Pair[] = [
      [-0.3, 0],
      [0.3, 0],
      [0.3, height * 0.4],
      [-0.3, height * 0.4 + 0.5],
    ];
    extrude(kit, [0, STOREY, 0.24], shoulder, 0.24, windows(WHITE));
    for (const z of [-0.32, 0.12]) {
      cable(
        kit,
        [
          [-0.36, STOREY + height - 0.85, z],
          [0.36, STOREY + height, z],
          [0.36, STOREY, z],
        ],
        0.04,
        accent,
      );
    }
  });
};
