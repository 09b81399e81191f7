import { cycle, spread } from "../../city/kit/arrange";
import { lettering } from "../../city/kit/lettering";
import {
  CONCRETE,
  GLOW,
  IRON,
  lamp,
  RED,
  STEEL,
  STONE,
  shade,
  WHITE,
  YELLOW,
} from "../../city/kit/paints";
import { arch, beam, blob, cable, column, cone, disc, lathe, star } from "../../city/kit/shapes";
import { BRASS, BRIGHTS, DARK_WOOD, type Drawing, framed, legs } from "./parts";

const BONE = 0xf3e9d2;

export const pillar: Drawing = (kit) => {
  for (const y of [0, 3]) kit.box([0, y, 0], [0.7, 0.2, 0.7], STONE);
  lathe(
    kit,
    [0, 0.2, 0],
    [
      [0.28, 0],
      [0.23, 2.8],
    ],
    12,
    WHITE,
    STONE,
  );
};

export const blackboard: Drawing = (kit, colour) => {
  framed(kit, [0, 1.1, 0], [3.6, 1.4], DARK_WOOD, colour);
  lettering(kit, "TODAY", [-0.8, 2.05, 0.02], 0.3, YELLOW);
  for (const line of [0, 1, 2])
    kit.panel([-0.8, 1.3 + line * 0.22, 0.02], 1.1 + (line % 2) * 0.3, 0.05, CONCRETE);
  spread(4, 1).forEach((x, bar) => {
    kit.panel([0.95 + x, 1.3, 0.02], 0.24, 0.3 + bar * 0.2, BRIGHTS[bar]);
  });
};

export const timetable: Drawing = (kit) => {
  for (const x of spread(2, 2.2)) kit.box([x, 0, 0], [0.1, 1.9, 0.1], STEEL);
  kit.box([0, 1.8, 0], [2.6, 1.25, 0.16], IRON);
  for (const row of [0, 1, 2, 3]) {
    const y = 1.96 + row * 0.26;
    kit.panel([-0.95, y, 0.085], 0.4, 0.13, lamp(YELLOW));
    kit.panel([0, y, 0.085], 1.2 - (row % 3) * 0.15, 0.13, GLOW);
    kit.panel([1, y, 0.085], 0.3, 0.13, lamp(row === 1 ? RED : 0x1fae7c));
  }
};

export const luggage: Drawing = (kit, colour) => {
  kit.box([-0.28, 0, 0], [0.48, 0.72, 0.3], colour);
  cable(
    kit,
    [
      [-0.4, 0.7, 0],
      [-0.4, 1, 0],
      [-0.16, 1, 0],
      [-0.16, 0.7, 0],
    ],
    0.03,
    IRON,
  );
  kit.box([0.3, 0, 0], [0.55, 0.24, 0.45], DARK_WOOD);
  kit.box([0.3, 0.24, 0], [0.44, 0.2, 0.36], YELLOW);
};

export const bed: Drawing = (kit, colour) => {
  legs(kit, [1, 0.45, 2], STEEL);
  kit.box([0, 0.42, 0], [1, 0.2, 2], WHITE);
  kit.box([0, 0.44, 0.3], [1.06, 0.22, 1.3], colour);
  kit.box([0, 0.62, -0.7], [0.66, 0.12, 0.36], WHITE);
  kit.box([0, 0.3, -1], [1.05, 0.8, 0.06], STEEL);
  column(kit, [0.75, 0, -0.7], [0.02, 1.8], 5, STEEL);
  kit.box([0.75, 1.45, -0.64], [0.18, 0.28, 0.07], lamp(0x6fa8cc));
};

export const cell: Drawing = (kit) => {
  kit.flat([0, 0.01, 0], 3, 2.2, STEEL);
  for (const x of spread(14, 3)) kit.box([x, 0, 1.1], [0.05, 2.6, 0.05], IRON);
  for (const z of spread(10, 2.2)) kit.box([1.5, 0, z], [0.05, 2.6, 0.05], IRON);
  for (const y of [1.2, 2.6])
    cable(
      kit,
      [
        [-1.5, y, 1.1],
        [1.5, y, 1.1],
        [1.5, y, -1.1],
      ],
      0.09,
      IRON,
    );
  kit.box([-0.3, 0, -0.7], [2, 0.45, 0.7], CONCRETE, 0xff8a3c);
};

export const statue: Drawing = (kit) => {
  kit.box([0, 0, 0], [0.9, 0.15, 0.9], STONE);
  kit.box([0, 0.15, 0], [0.7, 0.75, 0.7], WHITE);
  lathe(
    kit,
    [0, 0.9, 0],
    [
      [0.3, 0],
      [0.15, 0.65],
      [0.24, 1],
      [0, 1.1],
    ],
    7,
    BRASS,
  );
  blob(kit, [0, 2.12, 0], [0.15, 0.17], 7, BRASS);
  cable(
    kit,
    [
      [-0.15, 1.5, 0.1],
      [-0.36, 1.65, 0],
      [0, 1.92, 0],
      [0.35, 2.05, 0],
      [0.42, 2.45, 0],
    ],
    0.11,
    BRASS,
  );
  star(kit, [0.42, 2.58, 0], 0.18, GLOW);
};

export const dinosaur: Drawing = (kit, colour) => {
  kit.box([0, 0, 0], [4.4, 0.25, 1.4], colour, STONE);
  cable(
    kit,
    [
      [-2.3, 1.1, 0],
      [-1.3, 1.5, 0],
      [-0.3, 1.9, 0],
      [0.9, 2.05, 0],
      [1.3, 2.6, 0],
    ],
    0.17,
    BONE,
  );
  kit.box([1.65, 2.5, 0], [0.95, 0.36, 0.42], BONE);
  disc(kit, [1.45, 2.72, 0.215], 0.08, 6, IRON);
  beam(kit, [1.25, 2.48, 0], [2.05, 2.18, 0], 0.2, BONE);
  for (const side of [-1, 1]) {
    for (const x of spread(5, 0.9)) {
      cable(
        kit,
        [
          [x + 0.35, 1.97, 0],
          [x + 0.35, 1.65, side * 0.38],
          [x + 0.35, 1.25, side * 0.15],
        ],
        0.07,
        BONE,
      );
    }
    const z = side * 0.35;
    cable(
      kit,
      [
        [-0.4, 1.85, 0],
        [0, 1.15, z],
        [-0.55, 0.7, z],
        [-0.35, 0.3, z],
        [0.1, 0.3, z],
      ],
      0.16,
      BONE,
    );
  }
};

export const telescope: Drawing = (kit, colour) => {
  cone(kit, [0, 0, 0], [0.28, 0.2], 8, STEEL);
  column(kit, [0, 0, 0], [0.05, 1.3], 6, STEEL);
  kit.place({ at: [0, 1.35, 0], tilt: 1.35 }, () => {
    lathe(
      kit,
      [0, -0.4, 0],
      [
        [0, 0],
        [0.06, 0],
        [0.15, 0.9],
        [0, 0.9],
      ],
      8,
      colour,
    );
  });
};

export const altar: Drawing = (kit) => {
  kit.box([0, 0, 0], [2.8, 0.15, 1.3], STONE);
  kit.box([0, 0.15, 0], [2, 0.85, 0.8], WHITE);
  kit.panel([0, 0.3, 0.405], 0.6, 0.7, 0x7a3fa0);
  kit.box([0, 1, -0.2], [0.12, 1.5, 0.1], BRASS);
  kit.box([0, 1.98, -0.2], [0.8, 0.12, 0.1], BRASS);
  for (const x of spread(2, 1.4)) {
    column(kit, [x, 1, 0], [0.05, 0.4], 6, BRASS);
    blob(kit, [x, 1.48, 0], [0.05, 0.09], 5, GLOW);
  }
};

export const stained_glass: Drawing = (kit) => {
  arch(kit, [0, 0.9, 0], 1.2, 2.15, IRON);
  star(kit, [0, 2.62, 0.02], 0.3, lamp(YELLOW));
  spread(3, 0.7).forEach((x, pane) => {
    for (const row of [0, 1, 2, 3]) {
      kit.panel(
        [x, 0.98 + row * 0.35, 0.01],
        0.31,
        0.31,
        lamp(shade(cycle(BRIGHTS, pane * 2 + row), 0.6)),
      );
    }
  });
};

export const mihrab: Drawing = (kit, colour) => {
  framed(kit, [0, 0.07, 0], [2.4, 2.95], BRASS, colour);
  arch(kit, [0, 0, 0.02], 1.8, 2.6, BRASS);
  arch(kit, [0, 0, 0.03], 1.55, 2.45, shade(colour, 0.5));
  for (const x of spread(7, 2)) star(kit, [x, 2.82, 0.02], 0.12, WHITE);
  blob(kit, [0, 1.8, 0.15], [0.14, 0.24], 6, GLOW);
};

export const prayer_mats: Drawing = (kit, colour) => {
  for (const x of spread(8, 6.2)) {
    kit.place({ at: [x, 0.01, 0.65], tilt: -Math.PI / 2 }, () => {
      kit.panel([0, 0, 0], 0.78, 1.3, colour);
      arch(kit, [0, 0.12, 0.004], 0.56, 1.06, BRASS);
      arch(kit, [0, 0.17, 0.008], 0.46, 0.95, shade(colour, 0.7));
    });
  }
};

export const flag: Drawing = (kit, colour) => {
  cone(kit, [0, 0, 0], [0.22, 0.15], 8, BRASS);
  column(kit, [0, 0, 0], [0.03, 3], 5, BRASS);
  kit.box([0.52, 2.25, 0], [1, 0.68, 0.02], colour);
  star(kit, [0.52, 2.58, 0.02], 0.2, WHITE);
};
