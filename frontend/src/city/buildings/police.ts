import { QUARTER_TURN } from "../kit/arrange";
import { BEACON, BLUE, GLOW, lamp, WHITE, windows } from "../kit/paints";
import { lathe } from "../kit/shapes";
import { car } from "../props/vehicles";
import type { Model } from "./model";
import { block, signboard } from "./parts/fronts";
import { flag, pave } from "./parts/grounds";

export const police: Model = (kit, { palette }) => {
  pave(kit, 1, palette.paving);
  block(kit, [0, 0, -0.15], [0.75, 0.42, 0.5], windows(0xdde9f7), BLUE);
  signboard(kit, "POLICE", [0, 0.25, 0.11], 0.115, 0x1d3f8f);
  kit.box([-0.2, 0, 0.15], [0.22, 0.15, 0.1], GLOW, BLUE);
  kit.spinning([0, 0.43, -0.15], [0, 1, 0], 3, () => {
    lathe(
      kit,
      [0, 0, 0],
      [
        [0.11, 0],
        [0.09, 0.13],
        [0, 0.17],
      ],
      6,
      lamp(0x2e7bff),
      BEACON,
    );
  });
  kit.place({ at: [0.2, 0, 0.33], turn: QUARTER_TURN }, () => {
    car(kit, WHITE);
    kit.box([0, 0.104, -0.02], [0.08, 0.02, 0.03], lamp(0x2e7bff));
  });
  flag(kit, [-0.41, 0, 0.38], 0.45, BLUE);
};
