import { STOREY } from "../kit/Kit";
import { GLOW, lamp, WHITE, WOOD, windows } from "../kit/paints";
import { disc } from "../kit/shapes";
import type { Model } from "./model";
import { awning, block } from "./parts/fronts";
import { pave } from "./parts/grounds";

export const shop: Model = (kit, { palette, pick }) => {
  const accent = pick(palette.accents);
  const height = pick([2, 3]) * STOREY + 0.02;
  pave(kit, 1, palette.paving);
  block(kit, [0, 0, -0.07], [0.75, height, 0.6], windows(pick(palette.walls)), pick(palette.roofs));
  kit.panel([-0.1, 0.03, 0.234], 0.48, 0.11, GLOW);
  kit.panel([0.25, 0, 0.234], 0.13, 0.14, accent);
  awning(kit, [0, 0.2, 0.23], 0.75, 7, accent);
  kit.box([0, height - 0.03, 0.235], [0.44, 0.13, 0.03], lamp(accent), WHITE);
  disc(kit, [0, height + 0.035, 0.254], 0.05, 5, lamp(WHITE));
  kit.box([-0.2, 0, 0.41], [0.24, 0.05, 0.07], WOOD, pick(palette.accents));
};
