import { around, spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import {
  CONCRETE,
  lamp,
  STONE,
  TURF,
  VERDIGRIS,
  WHITE,
  water,
  windows,
  YELLOW,
} from "../kit/paints";
import { column, cone, dome, post } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { block, portico } from "./parts/fronts";
import { flag, LAID, pave, statue } from "./parts/grounds";

export const capitol: Model = (kit, look) => {
  pave(kit, 3, look.palette.paving);
  block(kit, [0, 0, -0.8], [2.25, 0.42, 0.6], windows(WHITE), CONCRETE);
  block(kit, [0, 0, -0.8], [1, 0.66, 0.95], windows(WHITE), CONCRETE);
  portico(kit, [0, 0, -0.32], [0.9, 0.46], 8, CONCRETE);
  kit.place({ at: [0, 0.66, -0.82] }, () => rotunda(kit));
  for (const side of [-1, 1]) {
    block(kit, [side * 1.12, 0, -0.78], [0.5, 0.5, 0.85], windows(WHITE), VERDIGRIS);
    portico(kit, [side * 1.12, 0, -0.35], [0.44, 0.32], 4, VERDIGRIS);
    flag(kit, [side * 1.12, 0.5, -0.78], 0.4, look.palette.accents[0]);
    kit.flat([side * 0.92, LAID, 0.7], 0.95, 1.35, TURF);
    for (const z of spread(3, 0.96)) {
      tree(kit, look, [side * 1.2, 0, 0.7 + z], 1.2);
      cone(kit, [side * 0.72, LAID, 0.7 + z], [0.15, 0.06], 8, look.pick(look.palette.accents));
    }
  }
  kit.box([0, 0, 0.55], [0.56, 0.03, 0.95], WHITE);
  kit.flat([0, 0.036, 0.55], 0.48, 0.87, water(look.palette.water));
  kit.box([0, 0, 1.25], [0.18, 0.16, 0.18], STONE);
  statue(kit, [0, 0.16, 1.25], 0.34, VERDIGRIS);
};

function rotunda(kit: Kit) {
  column(kit, [0, 0, 0], [0.45, 0.08], 16, WHITE, WHITE);
  column(kit, [0, 0.08, 0], [0.33, 0.26], 16, lamp(0xd9c08f));
  around(kit, 16, () => post(kit, [0, 0.08, 0.4], 0.26, 0.04, WHITE));
  column(kit, [0, 0.34, 0], [0.44, 0.06], 16, WHITE, WHITE);
  dome(kit, [0, 0.4, 0], [0.38, 0.46], 16, lamp(0xe8b84a), lamp(0xd6a336));
  column(kit, [0, 0.82, 0], [0.07, 0.14], 6, WHITE);
  cone(kit, [0, 0.96, 0], [0.09, 0.2], 6, YELLOW);
}
