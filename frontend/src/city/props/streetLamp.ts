import type { Kit } from "../kit/Kit";
import { GLOW, IRON } from "../kit/paints";
import { cone, lathe } from "../kit/shapes";

export function streetLamp(kit: Kit) {
  cone(kit, [0, 0, 0], [0.013, 0.3], 3, IRON);
  lathe(
    kit,
    [0, 0.25, 0.008],
    [
      [0, 0],
      [0.028, 0.035],
      [0, 0.06],
    ],
    3,
    GLOW,
  );
}
