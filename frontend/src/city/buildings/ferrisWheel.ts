import { GLOW, RED, WHITE } from "../kit/paints";
import { cone } from "../kit/shapes";
import type { Model } from "./model";
import { pave } from "./parts/grounds";
import { observationWheel, type Wheel } from "./parts/machines";

export const FERRIS_WHEEL: Wheel = { hub: [0, 0.6, 0], radius: 0.42, radiansASecond: 0.2 };

export const ferrisWheel: Model = (kit, { palette }) => {
  pave(kit, 1, palette.paving);
  observationWheel(kit, FERRIS_WHEEL, 8, palette.accents);
  kit.box([0.3, 0, 0.33], [0.15, 0.12, 0.15], GLOW);
  cone(kit, [0.3, 0.12, 0.33], [0.14, 0.1], 6, RED, WHITE);
};
