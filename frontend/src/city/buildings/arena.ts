import { around } from "../kit/arrange";
import { CONCRETE, GLOW, glass, IRON, lamp, WHITE, YELLOW } from "../kit/paints";
import { beam, column, dome, halfOval, lathe, type Pair } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { signboard } from "./parts/fronts";
import { pave } from "./parts/grounds";

export const arena: Model = (kit, look) => {
  const accent = look.pick(look.palette.accents);
  pave(kit, 2, look.palette.paving);
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.72, 0],
      [0.84, 0.32],
    ],
    16,
    glass(look.pick(look.palette.glass)),
  );
  column(kit, [0, 0.32, 0], [0.88, 0.08], 16, lamp(accent), WHITE);
  dome(kit, [0, 0.4, 0], [0.8, 0.28], 16, WHITE, CONCRETE);
  around(kit, 8, () => beam(kit, [0.28, 0, 0.7], [0.36, 0.56, 0.87], 0.04, WHITE));
  signboard(kit, "ARENA", [0, 0.22, 0.9], 0.12, IRON, YELLOW);
  kit.box([0, 0, 0.78], [0.4, 0.17, 0.18], GLOW, WHITE);
  kit.spinning([0, 0.86, 0], [0, 1, 0], 0.6, () => {
    const ball = halfOval(0.4, 0.2, 6).map(([up, out], step): Pair => [step % 6 ? out : 0, -up]);
    kit.place({ roll: 0.6 }, () => lathe(kit, [0, 0, 0], ball, 8, 0xf58231, 0xd45f1a));
  });
  around(kit, 4, () => tree(kit, look, [0.79, 0, 0.79]));
};
