import { around, cycle, spread } from "../../city/kit/arrange";
import { lettering } from "../../city/kit/lettering";
import {
  BRICK,
  GLOW,
  IRON,
  lamp,
  SKY,
  STONE,
  shade,
  WHITE,
  WOOD,
  YELLOW,
} from "../../city/kit/paints";
import { arch, beam, blob, column, cone, disc, lathe, star } from "../../city/kit/shapes";
import { BRASS, BRIGHTS, DARK_WOOD, type Drawing, framed, LEAF, shelves } from "./parts";

const DAYLIGHT = lamp(0x6fa8cc);

export const rug: Drawing = (kit, colour) => {
  [colour, STONE, colour, shade(colour, 0.7)].forEach((paint, band) => {
    const inset = [0, 0.3, 0.45, 1.3][band];
    kit.flat([0, 0.006 + band * 0.003, 0], 3.6 - inset, 2.6 - inset, paint);
  });
};

export const plant: Drawing = (kit) => {
  lathe(
    kit,
    [0, 0, 0],
    [
      [0.2, 0],
      [0.3, 0.45],
      [0, 0.42],
    ],
    8,
    BRICK,
  );
  blob(kit, [0, 1.05, 0], [0.16, 0.6], 5, LEAF);
  around(kit, 6, (leaf) => {
    kit.place({ at: [0, 0.4, 0], tilt: 0.5 }, () => {
      blob(kit, [0, 0.5, 0], [0.13, 0.48], 4, shade(LEAF, 1 + (leaf % 2) * 0.4));
    });
  });
};

const standardLamp: Drawing = (kit) => {
  cone(kit, [0, 0, 0], [0.2, 0.1], 8, BRASS);
  column(kit, [0, 0, 0], [0.025, 1.5], 5, BRASS);
  lathe(
    kit,
    [0, 1.42, 0],
    [
      [0.3, 0],
      [0.17, 0.36],
      [0, 0.36],
    ],
    10,
    GLOW,
  );
};

export { standardLamp as lamp };

export const bookshelf: Drawing = (kit) =>
  shelves(kit, [2, 2.4, 0.4], [5, 12], DARK_WOOD, (at, pick) => {
    kit.box(at, [0.13, 0.26 + (pick % 4) * 0.035, 0.28], shade(cycle(BRIGHTS, pick), 0.7));
  });

export const bottles: Drawing = (kit) =>
  shelves(kit, [3, 2.4, 0.3], [4, 10], DARK_WOOD, (at, pick) => {
    const glass = lamp(shade(cycle(BRIGHTS, pick), 0.5));
    lathe(
      kit,
      at,
      [
        [0.07, 0],
        [0.07, 0.22],
        [0.025, 0.3],
        [0.025, 0.4],
      ],
      5,
      glass,
    );
  });

export const goods: Drawing = (kit) =>
  shelves(kit, [2.4, 1.6, 0.6], [3, 7], WHITE, (at, pick) => {
    const paint = cycle(BRIGHTS, pick);
    if (pick % 2) column(kit, at, [0.12, 0.28], 8, paint, WHITE);
    else kit.box(at, [0.26, 0.36, 0.4], paint);
  });

export const window: Drawing = (kit, colour) => {
  framed(kit, [0, 1.1, 0], [1.4, 1.5], WHITE, DAYLIGHT);
  kit.panel([0, 1.1, 0.02], 0.06, 1.5, WHITE);
  kit.panel([0, 1.85, 0.02], 1.4, 0.06, WHITE);
  for (const x of spread(2, 1.5)) kit.panel([x, 0.95, 0.03], 0.3, 1.8, colour);
};

export const skyline: Drawing = (kit) => {
  framed(kit, [0, 0.3, 0], [3.86, 2.7], IRON, DAYLIGHT);
  spread(8, 3.36).forEach((x, tower) => {
    const storeys = cycle([4, 7, 3, 9, 5, 8, 3, 6], tower);
    kit.panel(
      [x, 0.3, 0.02],
      0.44,
      storeys * 0.22,
      lamp(cycle([0x3f5f8a, 0x56749c, 0x7c7f9c], tower)),
    );
    for (let storey = 0; storey < storeys; storey += 1) {
      kit.panel([x, 0.36 + storey * 0.22, 0.03], 0.3, 0.07, DAYLIGHT);
    }
  });
};

export const painting: Drawing = (kit, colour) => {
  framed(kit, [0, 1.55, 0], [1.2, 0.9], BRASS, SKY);
  disc(kit, [0.32, 2.2, 0.02], 0.13, 10, YELLOW);
  arch(kit, [-0.22, 1.55, 0.025], 0.76, 0.6, colour);
  arch(kit, [0.26, 1.55, 0.03], 0.68, 0.38, shade(colour, 0.55));
};

export const neon: Drawing = (kit, colour) => {
  lettering(kit, "NEWTOWN", [0, 2.2, 0.02], 0.5, lamp(colour));
  for (const x of spread(2, 3.8)) star(kit, [x, 2.45, 0.02], 0.28, lamp(YELLOW));
  kit.panel([0, 2, 0.02], 3.2, 0.05, lamp(SKY));
};

export const television: Drawing = (kit) => {
  kit.box([0, 0, 0], [1.8, 0.5, 0.5], WOOD);
  kit.box([0, 0.56, 0], [1.6, 0.95, 0.06], IRON);
  kit.panel([0, 0.62, 0.035], 1.48, 0.83, lamp(0x2f8a44));
  kit.panel([0, 0.62, 0.04], 0.025, 0.83, WHITE);
  disc(kit, [0.3, 0.95, 0.04], 0.06, 8, WHITE);
};

export const fireplace: Drawing = (kit) => {
  kit.box([0, 0, 0], [1.7, 1.25, 0.5], BRICK);
  kit.box([0, 1.25, 0], [1.9, 0.1, 0.6], WOOD);
  kit.box([0, 1.35, -0.1], [1.2, 1.85, 0.3], BRICK);
  arch(kit, [0, 0, 0.255], 1.1, 1, IRON);
  spread(3, 0.44).forEach((x, flame) => {
    cone(
      kit,
      [x, 0.03, 0.28],
      [0.16, flame % 2 ? 0.65 : 0.42],
      5,
      lamp(flame % 2 ? 0xffb02e : 0xff5a1f),
    );
  });
};

export const easel: Drawing = (kit, colour) => {
  for (const x of spread(2, 0.8)) beam(kit, [x, 0, 0.05], [0, 1.95, -0.05], 0.06, WOOD);
  beam(kit, [0, 0, -0.5], [0, 1.95, -0.05], 0.06, WOOD);
  kit.box([0, 0.85, 0.08], [0.9, 0.85, 0.04], WHITE);
  disc(kit, [-0.1, 1.32, 0.105], 0.25, 12, colour);
  kit.panel([0.18, 0.98, 0.11], 0.34, 0.3, YELLOW);
};

export const balloons: Drawing = (kit) =>
  around(kit, 5, (balloon) => {
    const y = 1.9 + (balloon % 3) * 0.26;
    beam(kit, [0, 0, 0], [0, y, 0.28], 0.012, WHITE);
    blob(kit, [0, y, 0.28], [0.22, 0.27], 8, BRIGHTS[balloon]);
  });
