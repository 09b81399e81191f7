import { STOREY } from "../kit/Kit";
import { GLOW, windows } from "../kit/paints";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { block } from "./parts/fronts";
import { pave } from "./parts/grounds";
import { officeStoreys } from "./parts/towers";

export const officeTerraced: Model = (kit, look) => {
  const { palette, pick } = look;
  const storeys = officeStoreys(look);
  const walls = windows(pick(palette.walls));
  const roofs = [1 / 3, 2 / 3, 1].map((share) => Math.ceil(storeys * share) * STOREY);
  pave(kit, 1, palette.paving);
  roofs.forEach((height, step) => {
    const z = 0.25 - step * 0.25;
    block(kit, [0, 0, z], [0.75, height, 0.25], walls, palette.grass);
    if (step < 2) tree(kit, look, [step ? -0.22 : 0.22, height, z], 0.6);
  });
  kit.box([0.15, roofs[2], -0.25], [0.22, 0.08, 0.14], pick(palette.accents));
  kit.panel([0, 0, 0.379], 0.25, 0.12, GLOW);
};
