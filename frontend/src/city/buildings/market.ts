import { around, spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import { GLOW, RED, SAND, TURF, WHITE, WOOD, YELLOW } from "../kit/paints";
import { arch, post, spire } from "../kit/shapes";
import type { Look, Model } from "./model";
import { awning, gabled, signboard } from "./parts/fronts";
import { pave } from "./parts/grounds";

export const market: Model = (kit, look) => {
  const { palette, pick } = look;
  pave(kit, 2, SAND);
  gabled(kit, [0, 0, -0.66], [1.6, 0.28, 0.44], pick(palette.walls), pick(palette.roofs));
  for (const x of spread(6, 1.25)) arch(kit, [x, 0, -0.436], 0.16, 0.22, GLOW);
  signboard(kit, "MARKET", [0, 0.33, -0.42], 0.12, WOOD);
  for (const z of [0, 0.6]) {
    for (const x of spread(4, 1.4)) kit.place({ at: [x, 0, z] }, () => stall(kit, look));
  }
};

function stall(kit: Kit, { palette, pick }: Look) {
  const canvas = pick(palette.accents);
  kit.box([0, 0, 0.08], [0.3, 0.07, 0.2], WOOD);
  for (const x of spread(3, 0.2))
    spire(kit, [x, 0.07, 0.14], 0.08, 0.05, pick([RED, YELLOW, TURF, 0xff8c2e]));
  for (const x of spread(2, 0.3)) post(kit, [x, 0, 0], 0.24, 0.016, WHITE);
  kit.place({ at: [0, 0, -0.02] }, () =>
    around(kit, 2, () => awning(kit, [0, 0.27, 0], 0.36, 5, canvas)),
  );
}
