import { spread } from "../kit/arrange";
import { type Kit, rectangle } from "../kit/Kit";
import {
  CONCRETE,
  floodlit,
  lamp,
  SKY,
  STONE,
  VERDIGRIS,
  WHITE,
  windows,
  YELLOW,
} from "../kit/paints";
import { blob, cable, column, cone, dome, post, spire } from "../kit/shapes";
import type { Model } from "./model";
import { block, gabled, portico } from "./parts/fronts";
import { LAID, pave } from "./parts/grounds";

export const museum: Model = (kit, look) => {
  const { palette, pick } = look;
  pave(kit, 2, palette.paving);
  gabled(kit, [0, 0, -0.35], [1.75, 0.42, 0.6], windows(STONE), VERDIGRIS, 0.25);
  block(kit, [0, 0, -0.3], [0.84, 0.6, 0.9], STONE, CONCRETE);
  column(kit, [0, 0.6, -0.34], [0.34, 0.16], 12, windows(WHITE), WHITE);
  dome(kit, [0, 0.76, -0.34], [0.35, 0.34], 12, floodlit(VERDIGRIS));
  cone(kit, [0, 1.08, -0.34], [0.05, 0.18], 5, lamp(YELLOW));
  portico(kit, [0, 0, 0.15], [0.8, 0.4], 6, VERDIGRIS);
  for (const x of spread(2, 1.3)) {
    kit.panel([x, 0.1, -0.044], 0.16, 0.3, lamp(pick(palette.accents)));
    kit.flat([x * 0.9, LAID, 0.58], 0.66, 0.6, palette.grass);
  }
  spire(kit, [-0.58, 0, 0.58], 0.42, 0.3, lamp(SKY));
  kit.place({ at: [0.56, 0, 0.6] }, () => dinosaur(kit));
};

function dinosaur(kit: Kit) {
  const hide = 0xe88b3a;
  for (const foot of rectangle([0, 0, 0], 0.14, 0.1)) post(kit, foot, 0.16, 0.05, hide);
  blob(kit, [0, 0.19, 0], [0.14, 0.09], 6, hide);
  cable(
    kit,
    [
      [0.08, 0.2, 0],
      [0.19, 0.32, 0],
      [0.22, 0.5, 0],
    ],
    0.06,
    hide,
  );
  kit.box([0.25, 0.48, 0], [0.12, 0.055, 0.06], hide);
  kit.place({ at: [-0.08, 0.19, 0], roll: 1.9 }, () => cone(kit, [0, 0, 0], [0.06, 0.3], 4, hide));
}
