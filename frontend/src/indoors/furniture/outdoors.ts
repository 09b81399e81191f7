import { around, cycle, spread } from "../../city/kit/arrange";
import {
  CONCRETE,
  GLOW,
  IRON,
  RED,
  SAND,
  SKY,
  STONE,
  shade,
  WHITE,
  WOOD,
  water,
  YELLOW,
} from "../../city/kit/paints";
import { arch, beam, blob, cable, column, cone, lathe, sheet } from "../../city/kit/shapes";
import { BRASS, BRIGHTS, DARK_WOOD, type Drawing, framed, LEAF } from "./parts";

const WATER = water(0x45b0e0);

export const tree: Drawing = (kit) => {
  column(kit, [0, 0, 0], [0.18, 1.9], 6, WOOD);
  blob(kit, [0, 2.9, 0], [1, 0.9], 7, shade(LEAF, 1.35));
  around(kit, 3, () => blob(kit, [0, 2.2, 0.55], [0.75, 0.6], 6, LEAF));
};

export const flowers: Drawing = (kit) => {
  kit.box([0, 0, 0], [2, 0.25, 0.8], STONE, DARK_WOOD);
  spread(10, 1.7).forEach((x, bloom) => {
    const z = bloom % 2 ? 0.17 : -0.17;
    blob(kit, [x, 0.34, z], [0.18, 0.14], 5, LEAF);
    blob(kit, [x, 0.54, z], [0.1, 0.07], 5, cycle([RED, YELLOW, WHITE], bloom));
  });
};

export const pond: Drawing = (kit) => {
  column(kit, [0, 0, 0], [1.95, 0.02], 14, SAND, SAND);
  column(kit, [0, 0, 0], [1.7, 0.04], 14, WATER, WATER);
  around(kit, 9, (stone) =>
    blob(kit, [0, 0.06, 1.8], [0.14 + (stone % 3) * 0.06, 0.15], 5, CONCRETE),
  );
  kit.spinning([0, 0, 0], [0, 1, 0], 0.25, () =>
    around(kit, 3, () => {
      blob(kit, [0, 0.12, 0.95], [0.2, 0.12], 6, WHITE);
      blob(kit, [0.15, 0.3, 0.95], [0.09, 0.09], 5, WHITE);
      kit.box([0.27, 0.27, 0.95], [0.1, 0.04, 0.06], 0xff8a3c);
    }),
  );
};

export const fountain: Drawing = (kit) => {
  lathe(
    kit,
    [0, 0, 0],
    [
      [1.65, 0],
      [1.65, 0.45],
      [1.42, 0.45],
      [1.42, 0.3],
    ],
    14,
    STONE,
  );
  column(kit, [0, 0, 0], [1.43, 0.34], 14, WATER, WATER);
  lathe(
    kit,
    [0, 0.3, 0],
    [
      [0.35, 0],
      [0.16, 0.7],
      [0.75, 1],
      [0.1, 1],
      [0.08, 1.6],
    ],
    10,
    WHITE,
  );
  kit.spinning([0, 0, 0], [0, 1, 0], 0.6, () =>
    around(kit, 8, () =>
      cable(
        kit,
        [
          [0, 1.9, 0],
          [0, 2.25, 0.35],
          [0, 1.9, 0.8],
          [0, 0.35, 1.15],
        ],
        0.05,
        SKY,
      ),
    ),
  );
};

export const lamppost: Drawing = (kit) => {
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.16, 0],
      [0.06, 0.5],
      [0.04, 2.6],
    ],
    6,
    IRON,
  );
  blob(kit, [0, 2.75, 0], [0.2, 0.22], 6, GLOW);
  cone(kit, [0, 2.88, 0], [0.26, 0.2], 6, IRON);
};

export const bunting: Drawing = (kit) => {
  const sag = (x: number): number => 2.65 + (x * x) / 36;
  for (const x of spread(2, 8.6)) kit.box([x, 0, 0], [0.07, 3.2, 0.07], WHITE);
  spread(20, 8.17).forEach((x, pennant) => {
    const [left, right] = [x - 0.215, x + 0.215];
    sheet(
      kit,
      [
        [left, sag(left), 0],
        [x, sag(x) - 0.4, 0],
        [right, sag(right), 0],
      ],
      cycle(BRIGHTS, pennant),
    );
  });
};

export const facade: Drawing = (kit, colour) => {
  kit.box([0, 0, 0], [3, 3.8, 0.6], colour);
  kit.roof([0, 3.8, 0], [3, 0.5, 0.8], shade(colour, 0.45));
  arch(kit, [-0.7, 0, 0.305], 0.9, 1.9, DARK_WOOD);
  framed(kit, [0.65, 0.7, 0.305], [1.1, 1], WHITE, SKY);
  for (const x of spread(3, 1.9)) framed(kit, [x, 2.45, 0.305], [0.5, 0.85], WHITE, SKY);
};

export const carousel: Drawing = (kit, colour) =>
  kit.spinning([0, 0, 0], [0, 1, 0], 0.45, () => {
    column(kit, [0, 0, 0], [2, 0.25], 16, colour, STONE);
    column(kit, [0, 0, 0], [0.35, 2.7], 8, BRASS);
    lathe(
      kit,
      [0, 2.5, 0],
      [
        [2.1, 0],
        [2.1, 0.25],
        [0.7, 0.8],
        [0, 1.4],
      ],
      16,
      colour,
      WHITE,
    );
    around(kit, 6, (horse) => {
      const [y, paint] = [0.85 + (horse % 2) * 0.3, cycle(BRIGHTS, horse + 1)];
      column(kit, [0, 0.25, 1.5], [0.025, 2.3], 5, BRASS);
      kit.box([0, y, 1.5], [0.75, 0.3, 0.26], WHITE, paint);
      cable(
        kit,
        [
          [0.3, y + 0.2, 1.5],
          [0.45, y + 0.62, 1.5],
          [0.68, y + 0.48, 1.5],
        ],
        0.2,
        WHITE,
      );
      for (const x of spread(2, 0.56))
        beam(kit, [x, y, 1.5], [x * 1.6, y - 0.42, 1.5], 0.11, WHITE);
    });
  });

export const pitch: Drawing = (kit) => {
  for (const x of spread(6, 9.6)) kit.flat([x, 0.004, 0], 0.96, 7, 0x62c464);
  for (const z of spread(2, 7)) kit.flat([0, 0.01, z], 10.6, 0.09, WHITE);
  for (const x of [-5.3, 3]) kit.flat([x, 0.01, 0], 0.09, 7, WHITE);
  for (const z of spread(2, 5)) kit.flat([-4.05, 0.01, z], 2.5, 0.09, WHITE);
  kit.flat([-2.8, 0.01, 0], 0.09, 5, WHITE);
  lathe(
    kit,
    [3, 0.01, 0],
    [
      [1.5, 0],
      [1.41, 0],
    ],
    24,
    WHITE,
  );
};

export const tent: Drawing = (kit, colour) =>
  kit.place({ turn: Math.PI / 2 }, () => {
    kit.box([0, 0, 0], [2.3, 0.9, 2.6], colour);
    kit.roof([0, 0.9, 0], [2.4, 1.2, 2.9], shade(colour, 1.3), colour);
    kit.place({ turn: -Math.PI / 2 }, () => arch(kit, [0, 0, 1.21], 0.9, 1.5, IRON));
  });
