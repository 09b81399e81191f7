import { around } from "../kit/arrange";
import type { Kit, Point } from "../kit/Kit";
import { BLUE, floodlit, GLOW, lamp, PINK, RED, SAND, WHITE, YELLOW } from "../kit/paints";
import { arch, cable, column, cone, lathe, oval, post } from "../kit/shapes";
import type { Model } from "./model";
import { flag, pave } from "./parts/grounds";
import { observationWheel } from "./parts/machines";

export const funfair: Model = (kit, { palette }) => {
  pave(kit, 2, SAND);
  observationWheel(
    kit,
    { hub: [-0.42, 0.66, -0.6], radius: 0.46, radiansASecond: 0.25 },
    8,
    palette.accents,
  );
  column(kit, [0.5, 0, -0.42], [0.38, 0.2], 12, WHITE);
  lathe(
    kit,
    [0.5, 0.2, -0.42],
    [
      [0.43, 0],
      [0.16, 0.17],
      [0, 0.42],
    ],
    12,
    floodlit(RED),
    floodlit(WHITE),
  );
  arch(kit, [0.5, 0, -0.045], 0.16, 0.18, GLOW);
  flag(kit, [0.5, 0.58, -0.42], 0.2, YELLOW);
  kit.spinning([0.58, 0, 0.52], [0, 1, 0], 0.8, () => carousel(kit, palette.accents));
  kit.place({ at: [-0.36, 0, 0.42] }, () => rollerCoaster(kit));
};

function carousel(kit: Kit, colors: readonly number[]) {
  column(kit, [0, 0, 0], [0.28, 0.03], 8, PINK, WHITE);
  post(kit, [0, 0, 0], 0.26, 0.1, GLOW);
  cone(kit, [0, 0.26, 0], [0.32, 0.16], 10, lamp(YELLOW), BLUE);
  around(kit, 4, (index) => {
    post(kit, [0, 0, 0.21], 0.26, 0.012, YELLOW);
    kit.box([0, 0.08, 0.21], [0.11, 0.05, 0.04], colors[index]);
  });
}

function rollerCoaster(kit: Kit) {
  const heights = [0.06, 0.08, 0.2, 0.24, 0.14, 0.2, 0.42, 0.54, 0.48, 0.24, 0.1, 0.06];
  const track = oval([0, 0, 0], 0.54, 0.44, heights.length).map(
    ([x, , z], index): Point => [x, heights[index], z],
  );
  cable(kit, [...track, track[0]], 0.06, lamp(0x8f6bf0));
  for (const [x, y, z] of track) post(kit, [x, 0, z], y, 0.022, WHITE);
  for (const index of [2, 7]) kit.box(track[index], [0.1, 0.08, 0.12], RED, YELLOW);
}
