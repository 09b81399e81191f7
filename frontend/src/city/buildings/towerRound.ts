import { STOREY } from "../kit/Kit";
import { glass, lamp, WHITE } from "../kit/paints";
import { lathe, type Pair } from "../kit/shapes";
import type { Model } from "./model";
import { aerial, podium, towerHeight } from "./parts/towers";

export const towerRound: Model = (kit, look) => {
  const height = towerHeight(look);
  const skin = glass(look.pick(look.palette.glass));
  podium(kit, look);
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.33, STOREY],
      [0.41, height * 0.45],
      [0.31, height * 0.85],
    ],
    9,
    skin,
  );
  const crown: Pair[] = [
    [0.335, 0],
    [0.22, height * 0.11],
    [0, height * 0.11 + 0.2],
  ];
  lathe(kit, [0, height * 0.85, 0], crown, 9, lamp(look.pick(look.palette.accents)), WHITE, WHITE);
  aerial(kit, [0, height * 0.96 + 0.15, 0], 0.25);
};
