import { STOREY } from "../kit/Kit";
import { lamp, VERDIGRIS, WHITE, windows, YELLOW } from "../kit/paints";
import { spire } from "../kit/shapes";
import type { Model } from "./model";
import { aerial, podium, towerHeight } from "./parts/towers";

export const towerStepped: Model = (kit, look) => {
  const height = towerHeight(look);
  const walls = windows(look.pick(look.palette.walls));
  podium(kit, look);
  let floor = STOREY;
  for (const [width, share] of [
    [0.72, 0.45],
    [0.5, 0.75],
    [0.36, 0.92],
    [0.24, 1],
  ]) {
    const roof = Math.round((height * share) / STOREY) * STOREY;
    kit.box([0, floor, 0], [width, roof - floor, width], walls, WHITE);
    floor = roof;
  }
  spire(kit, [0, floor, 0], 0.22, 0.26, lamp(look.pick([YELLOW, VERDIGRIS])));
  aerial(kit, [0, floor + 0.15, 0], 0.4);
};
