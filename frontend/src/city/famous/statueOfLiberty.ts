import type { Model } from "../buildings/model";
import { around, spread } from "../kit/arrange";
import { type Kit, rectangle, ring } from "../kit/Kit";
import { CONCRETE, floodlit, lamp, STONE, shade, VERDIGRIS, YELLOW } from "../kit/paints";
import { blob, cable, column, cone, lathe } from "../kit/shapes";
import { ferry } from "../props/boats";
import { LAWN, plot, SEA } from "./parts";

const COPPER = floodlit(VERDIGRIS);

export const statueOfLiberty: Model = (kit) => {
  plot(kit, SEA);
  column(kit, [0, 0, 0], [1.4, 0.07], 12, STONE, LAWN);
  around(kit, 11, () =>
    kit.loft(
      [0.07, 0.24].map((y) => ring([0, y, 0.55], 0.5, 3)),
      CONCRETE,
      STONE,
    ),
  );
  kit.box([0, 0.07, 0], [0.9, 0.3, 0.9], STONE);
  kit.loft([rectangle([0, 0.37, 0], 0.66, 0.66), rectangle([0, 1, 0], 0.5, 0.5)], 0xdcc3a0);
  kit.box([0, 1, 0], [0.6, 0.07, 0.6], STONE);
  kit.place({ at: [0, 1.07, 0] }, () => liberty(kit));
  kit.place({ at: [1, 0.012, 1.3], turn: 2.2 }, () => ferry(kit, 0xff8c2e));
};

function liberty(kit: Kit) {
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.26, 0],
      [0.2, 0.6],
      [0.22, 1],
      [0.06, 1.12],
    ],
    12,
    COPPER,
    floodlit(shade(VERDIGRIS, 0.75)),
  );
  blob(kit, [0, 1.22, 0], [0.12, 0.15], 7, COPPER);
  for (const roll of spread(7, 2.6)) {
    kit.place({ at: [0, 1.27, 0.03], roll }, () =>
      cone(kit, [0, 0.08, 0], [0.028, 0.2], 3, COPPER),
    );
  }
  cable(
    kit,
    [
      [-0.15, 0.92, 0],
      [-0.3, 1.25, 0.03],
      [-0.33, 1.62, 0.04],
    ],
    0.11,
    COPPER,
  );
  lathe(
    kit,
    [-0.33, 1.58, 0.04],
    [
      [0.03, 0],
      [0.1, 0.12],
      [0, 0.12],
    ],
    6,
    COPPER,
  );
  lathe(
    kit,
    [-0.33, 1.7, 0.04],
    [
      [0.03, 0],
      [0.075, 0.07],
      [0, 0.24],
    ],
    6,
    lamp(YELLOW),
  );
  cable(
    kit,
    [
      [0.17, 0.98, 0],
      [0.3, 0.72, 0.04],
      [0.2, 0.66, 0.2],
    ],
    0.1,
    COPPER,
  );
  kit.place({ at: [0.23, 0.66, 0.16], roll: -0.25 }, () =>
    kit.box([0, 0, 0], [0.17, 0.28, 0.05], floodlit(shade(VERDIGRIS, 1.3))),
  );
}
