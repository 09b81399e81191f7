import { spread } from "../kit/arrange";
import { rectangle } from "../kit/Kit";
import { ASPHALT, IRON, lamp, RED, STEEL, WHITE, YELLOW } from "../kit/paints";
import { arch, disc, lathe, post } from "../kit/shapes";
import type { Model } from "./model";
import { signboard } from "./parts/fronts";
import { LAID, pave } from "./parts/grounds";

export const club: Model = (kit, { pick }) => {
  const neon = pick([0xff4fc3, 0x3df0ff, 0xb46bff]);
  pave(kit, 1, ASPHALT);
  kit.box([0, 0, -0.08], [0.78, 0.36, 0.62], 0x46337d, 0x5b4699);
  for (const y of [0.2, 0.33])
    kit.loft(
      [y, y + 0.025].map((level) => rectangle([0, level, -0.08], 0.79, 0.63)),
      lamp(neon),
    );
  arch(kit, [0, 0, 0.24], 0.18, 0.19, lamp(neon));
  kit.flat([0, LAID, 0.35], 0.18, 0.24, RED);
  for (const x of spread(2, 0.54)) {
    disc(kit, [x, 0.1, 0.234], 0.075, 8, lamp(YELLOW));
    disc(kit, [x, 0.1, 0.238], 0.052, 8, IRON);
    post(kit, [x * 0.45, 0, 0.42], 0.07, 0.02, YELLOW);
  }
  signboard(kit, "CLUB", [0, 0.36, 0.2], 0.12, IRON, neon);
  post(kit, [0, 0.36, -0.16], 0.2, 0.03, STEEL);
  kit.spinning([0, 0.7, -0.16], [0, 1, 0], 1, () => {
    lathe(
      kit,
      [0, 0, 0],
      [
        [0, -0.17],
        [0.13, -0.11],
        [0.17, 0],
        [0.13, 0.11],
        [0, 0.17],
      ],
      9,
      lamp(WHITE),
      STEEL,
      lamp(neon),
    );
  });
};
