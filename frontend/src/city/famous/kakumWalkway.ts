import type { Model } from "../buildings/model";
import { around, spread } from "../kit/arrange";
import type { Kit, Point } from "../kit/Kit";
import { SAND, WHITE, WOOD } from "../kit/paints";
import { blob, cable, column, lathe, type Pair, post } from "../kit/shapes";
import { plot } from "./parts";

const DECK_Y = 1;
const GIANTS: Pair[] = [
  [-1.35, 0.3],
  [-0.45, -0.9],
  [0.3, 0.7],
  [1.3, -0.4],
];

export const kakumWalkway: Model = (kit, { palette, pick, random }) => {
  plot(kit, 0x4c9f4b);
  GIANTS.forEach(([x, z], index) => {
    lathe(
      kit,
      [x, 0, z],
      [
        [0.2, 0],
        [0.08, 0.3],
        [0.06, 1.6],
      ],
      6,
      WOOD,
    );
    column(kit, [x, DECK_Y - 0.04, z], [0.2, 0.1], 8, WOOD, SAND);
    blob(kit, [x, 1.75, z], [0.48, 0.25], 7, palette.leaves[index % 3]);
    if (index) ropeBridge(kit, GIANTS[index - 1], [x, z]);
  });
  for (const [count, out] of [
    [13, 1.55],
    [7, 0.8],
  ]) {
    around(kit, count, () =>
      blob(kit, [0, 0.2, out], [0.3 + random() * 0.12, 0.26], 6, pick(palette.leaves.slice(0, 3))),
    );
  }
};

function ropeBridge(kit: Kit, [x, z]: Pair, [toX, toZ]: Pair) {
  const length = Math.hypot(toX - x, toZ - z);
  kit.place(
    { at: [(x + toX) / 2, DECK_Y, (z + toZ) / 2], turn: Math.atan2(toX - x, toZ - z) },
    () => {
      const planks = spread(13, length).map(
        (along): Point => [0, 0.7 * (along / length) ** 2 - 0.17, along],
      );
      for (const plank of planks) kit.box(plank, [0.15, 0.025, length / 14], SAND);
      for (const side of [-0.08, 0.08]) {
        cable(
          kit,
          planks.map(([, y, along]) => [side, y + 0.16, along]),
          0.018,
          WHITE,
        );
        for (const [, y, along] of planks) post(kit, [side, y, along], 0.16, 0.01, WHITE);
      }
    },
  );
}
