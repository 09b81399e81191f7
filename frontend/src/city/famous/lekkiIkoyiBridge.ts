import type { Model } from "../buildings/model";
import { aerial } from "../buildings/parts/towers";
import { lamp, WHITE } from "../kit/paints";
import { beam, cable } from "../kit/shapes";
import { crossing, roadway } from "./parts";

export const lekkiIkoyiBridge: Model = (kit) => {
  crossing(kit, 0.3);
  roadway(kit, 0.3, 3.7);
  for (const side of [-1, 1]) {
    cable(
      kit,
      [
        [0, 0, side * 0.2],
        [0, 0.35, side * 0.32],
        [0, 1.5, side * 0.04],
        [0, 2.3, side * 0.02],
      ],
      0.13,
      WHITE,
    );
    for (let stay = 1; stay <= 7; stay += 1) {
      for (const end of [-1, 1])
        beam(
          kit,
          [0, 1.45 + stay * 0.11, 0],
          [end * (0.2 + stay * 0.21), 0.36, side * 0.19],
          0.016,
          lamp(WHITE),
        );
    }
  }
  aerial(kit, [0, 2.3, 0], 0.2);
};
