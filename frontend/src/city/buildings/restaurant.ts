import { spread } from "../kit/arrange";
import { GLOW, lamp, WHITE, windows } from "../kit/paints";
import { disc } from "../kit/shapes";
import type { Model } from "./model";
import { awning, gabled } from "./parts/fronts";
import { parasol, pave } from "./parts/grounds";

export const restaurant: Model = (kit, { palette, pick }) => {
  const accent = pick(palette.accents);
  pave(kit, 1, 0xd9a873);
  gabled(
    kit,
    [0, 0, -0.19],
    [0.75, 0.28, 0.46],
    windows(pick(palette.walls)),
    pick(palette.roofs),
    0.16,
  );
  kit.panel([0, 0.02, 0.044], 0.64, 0.11, GLOW);
  awning(kit, [0, 0.19, 0.04], 0.7, 5, accent);
  for (const x of spread(2, 0.5)) parasol(kit, [x, 0, 0.32], accent);
  // The sign is a place setting: a plate between a knife and a fork.
  kit.panel([0, 0.27, 0.08], 0.36, 0.2, accent);
  disc(kit, [0, 0.37, 0.085], 0.085, 6, lamp(WHITE));
  for (const x of spread(2, 0.26)) kit.panel([x, 0.3, 0.085], 0.026, 0.14, lamp(WHITE));
};
