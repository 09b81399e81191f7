import { around } from "../kit/arrange";
import { rectangle } from "../kit/Kit";
import { BRICK, IRON, STONE } from "../kit/paints";
import { arch, spire } from "../kit/shapes";
import type { Model } from "./model";
import { clockFace } from "./parts/fronts";
import { pave } from "./parts/grounds";

const BELFRY_Y = 1.05;
const BELFRY_WIDTH = 0.4;

export const clockTower: Model = (kit, { palette, pick }) => {
  pave(kit, 1, palette.paving);
  kit.box([0, 0, 0], [0.5, 0.14, 0.5], STONE);
  kit.loft(
    [rectangle([0, 0.14, 0], 0.36, 0.36), rectangle([0, BELFRY_Y, 0], 0.3, 0.3)],
    pick([BRICK, ...palette.walls]),
  );
  kit.panel([0, 0, 0.254], 0.1, 0.11, IRON);
  kit.box([0, BELFRY_Y, 0], [BELFRY_WIDTH, 0.34, BELFRY_WIDTH], STONE);
  spire(kit, [0, BELFRY_Y + 0.34, 0], 0.48, 0.5, pick(palette.roofs));
  around(kit, 4, () => {
    clockFace(kit, [0, BELFRY_Y + 0.17, BELFRY_WIDTH / 2 + 0.004], 0.15);
    arch(kit, [0, 0.6, 0.17], 0.08, 0.22, IRON);
  });
};
