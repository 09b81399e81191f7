import { STOREY } from "../kit/Kit";
import { glass, lamp, shade, WHITE } from "../kit/paints";
import { spire } from "../kit/shapes";
import type { Model } from "./model";
import { podium, towerHeight } from "./parts/towers";

const SECTIONS = 7;

export const towerTwisted: Model = (kit, look) => {
  const height = towerHeight(look);
  const color = look.pick(look.palette.glass);
  const twist = look.pick([-0.3, 0.3]);
  podium(kit, look);
  // Each section is turned whole: a warped wall would break its rows of windows.
  const rise = Math.round(height / SECTIONS / STOREY) * STOREY;
  for (let section = 0; section < SECTIONS; section += 1) {
    kit.place({ at: [0, STOREY + section * rise, 0], turn: section * twist }, () => {
      kit.box([0, 0, 0], [0.56, rise, 0.56], glass(shade(color, 0.8 + section * 0.05)), WHITE);
    });
  }
  spire(kit, [0, STOREY + SECTIONS * rise, 0], 0.34, 0.2, lamp(look.pick(look.palette.accents)));
};
