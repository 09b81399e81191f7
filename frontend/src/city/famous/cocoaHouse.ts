import type { Model } from "../buildings/model";
import { block, gabled, signboard } from "../buildings/parts/fronts";
import { around, spread } from "../kit/arrange";
import { glass, STONE, WHITE, windows } from "../kit/paints";
import { column, dome } from "../kit/shapes";
import { plot } from "./parts";

export const cocoaHouse: Model = (kit, look) => {
  plot(kit, look.palette.soil);
  block(kit, [0, 0, 0], [1.5, 0.28, 0.9], windows(WHITE));
  kit.box([0, 0.28, 0], [0.94, 2.1, 0.46], glass(0x9a7355));
  for (const y of spread(15, 1.96)) kit.box([0, y + 1.38, 0], [1, 0.05, 0.52], STONE);
  for (const x of spread(2, 1.02)) kit.box([x, 0.28, 0], [0.1, 2.2, 0.42], 0xe0b173);
  signboard(kit, "COCOA HOUSE", [0, 2.42, 0.2], 0.12, 0x6b3f26);
  column(kit, [0.75, 0, 0.85], [0.36, 0.18], 10, windows(WHITE));
  dome(kit, [0.75, 0.18, 0.85], [0.42, 0.2], 10, WHITE);
  // Ibadan's sea of rust-brown roofs.
  around(kit, 13, (index) =>
    gabled(
      kit,
      [0, 0, 1.55],
      [0.42, 0.15, 0.32],
      windows(STONE),
      index % 2 ? 0xa8583a : 0x8f4a30,
      0.12,
    ),
  );
};
