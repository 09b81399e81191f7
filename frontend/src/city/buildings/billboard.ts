import { around, spread } from "../kit/arrange";
import type { Point } from "../kit/Kit";
import { lettering } from "../kit/lettering";
import { lamp, STEEL, WHITE } from "../kit/paints";
import type { Model } from "./model";

/** Where an advert goes: a rectangle centred on `at` that looks towards +z. */
export const BILLBOARD_PICTURE = { at: [0, 0.66, 0.04] as Point, width: 0.88, height: 0.44 };

export const billboard: Model = (kit, { palette, pick }) => {
  const { at, width, height } = BILLBOARD_PICTURE;
  const foot = at[1] - height / 2;
  for (const x of spread(2, 0.5)) kit.box([x, 0, 0], [0.05, foot, 0.05], STEEL);
  kit.box([0, foot - 0.03, 0], [width + 0.06, height + 0.06, 0.05], WHITE);
  kit.box([0, foot - 0.05, 0.06], [width, 0.02, 0.1], STEEL);
  const poster = lamp(pick(palette.accents));
  around(kit, 2, () => {
    kit.panel([0, foot, 0.028], width, height, poster);
    lettering(kit, "YOUR", [0, foot + 0.24, 0.032], 0.15, lamp(WHITE));
    lettering(kit, "AD HERE", [0, foot + 0.07, 0.032], 0.12, lamp(WHITE));
  });
};
