import { around } from "../kit/arrange";
import { CONCRETE, floodlit, lamp, STONE, VERDIGRIS, WHITE, YELLOW } from "../kit/paints";
import { column, cone, dome, lathe, oval } from "../kit/shapes";
import type { Model } from "./model";
import { PAVED, statue } from "./parts/grounds";

export const monument: Model = (kit, { palette, pick, random }) => {
  kit.face(oval([0, PAVED, 0], 0.49, 0.49, 10), palette.paving);
  kit.box([0, 0, 0], [0.44, 0.05, 0.44], CONCRETE);
  kit.box([0, 0.05, 0], [0.26, 0.16, 0.26], STONE);
  kit.panel([0, 0.09, 0.134], 0.14, 0.08, lamp(YELLOW));
  if (random() < 0.4) {
    lathe(
      kit,
      [0, 0.21, 0],
      [
        [0.12, 0],
        [0.075, 0.75],
      ],
      4,
      WHITE,
    );
    cone(kit, [0, 0.96, 0], [0.075, 0.12], 4, lamp(YELLOW));
  } else {
    column(kit, [0, 0.21, 0], [0.085, 0.22], 6, WHITE, WHITE);
    statue(kit, [0, 0.43, 0], 0.42, floodlit(pick([VERDIGRIS, YELLOW])));
  }
  const flowers = pick(palette.accents);
  around(kit, 4, () => dome(kit, [0.28, 0, 0.28], [0.08, 0.07], 4, flowers));
};
