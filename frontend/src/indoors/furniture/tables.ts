import { cycle, spread } from "../../city/kit/arrange";
import type { Kit, Point } from "../../city/kit/Kit";
import {
  GLOW,
  IRON,
  lamp,
  RED,
  SKY,
  STEEL,
  STONE,
  shade,
  WHITE,
  WOOD,
} from "../../city/kit/paints";
import { blob, column, cone, disc, dome } from "../../city/kit/shapes";
import { BRASS, BRIGHTS, DARK_WOOD, type Drawing, legs, roundTable, tableOf } from "./parts";

function plate(kit: Kit, [x, y, z]: Point, food: number): void {
  column(kit, [x, y, z], [0.16, 0.025], 10, STEEL, WHITE);
  dome(kit, [x, y + 0.025, z], [0.1, 0.07], 6, food);
}

function candle(kit: Kit, [x, y, z]: Point): void {
  column(kit, [x, y, z], [0.03, 0.2], 5, WHITE);
  blob(kit, [x, y + 0.25, z], [0.035, 0.06], 4, GLOW);
}

function monitor(kit: Kit, [x, y, z]: Point): void {
  kit.box([x, y, z], [0.12, 0.12, 0.08], IRON);
  kit.box([x, y + 0.1, z], [0.62, 0.38, 0.04], IRON);
  kit.panel([x, y + 0.13, z + 0.025], 0.56, 0.32, lamp(0x4f9fd8));
}

function counterOf(kit: Kit, across: number, colour: number, top: number): void {
  kit.box([0, 0, 0], [across, 0.98, 0.6], colour);
  kit.box([0, 0.98, 0], [across + 0.1, 0.07, 0.74], top);
  for (const x of spread(4, across * 0.74)) {
    kit.panel([x, 0.16, 0.305], across * 0.19, 0.66, shade(colour, 0.7));
  }
}

export const table: Drawing = (kit, colour) => {
  roundTable(kit, 0.58, colour, WHITE);
  for (const x of spread(2, 0.64)) plate(kit, [x, 0.76, 0], 0xe0702f);
  candle(kit, [0, 0.76, 0]);
};

export const long_table: Drawing = (kit, colour) => {
  tableOf(kit, [2.8, 0.76, 1.1], WOOD);
  kit.flat([0, 0.765, 0], 2.8, 0.3, colour);
  for (const x of spread(2, 1.4)) {
    for (const z of spread(2, 0.7)) plate(kit, [x, 0.76, z], 0xe0702f);
    candle(kit, [x / 2, 0.76, 0]);
  }
};

export const coffee_table: Drawing = (kit, colour) => {
  tableOf(kit, [1.2, 0.38, 0.6], WOOD, DARK_WOOD);
  kit.box([-0.25, 0.38, 0], [0.34, 0.05, 0.25], WHITE, colour);
  column(kit, [0.3, 0.38, 0.05], [0.06, 0.11], 8, WHITE, DARK_WOOD);
};

export const desk: Drawing = (kit) => {
  tableOf(kit, [1.5, 0.76, 0.7], 0xe8d5b0);
  monitor(kit, [0, 0.76, -0.15]);
  kit.box([0, 0.76, 0.16], [0.45, 0.02, 0.15], WHITE);
  column(kit, [0.52, 0.76, 0.1], [0.05, 0.1], 8, RED, DARK_WOOD);
};

export const school_desk: Drawing = (kit, colour) => {
  tableOf(kit, [1, 0.72, 0.5], 0xf0dcae, STEEL);
  kit.box([0, 0.72, 0], [0.42, 0.025, 0.28], colour, WHITE);
};

export const counter: Drawing = (kit, colour) => {
  counterOf(kit, 3, colour, WOOD);
  plate(kit, [-0.2, 1.05, 0.1], 0xe0702f);
  kit.box([-1, 1.05, -0.05], [0.55, 0.42, 0.4], STEEL, IRON);
  spread(4, 0.8).forEach((x, place) => {
    column(kit, [0.8 + x, 1.05, 0.1], [0.06, 0.2], 6, lamp(cycle(BRIGHTS, place)), WHITE);
  });
};

export const reception: Drawing = (kit, colour) => {
  counterOf(kit, 3, colour, STONE);
  kit.place({ turn: Math.PI }, () => monitor(kit, [0.8, 1.05, 0]));
  dome(kit, [0.6, 1.05, 0.1], [0.1, 0.1], 8, BRASS);
};

export const teller: Drawing = (kit, colour) => {
  counterOf(kit, 2.1, colour, STONE);
  for (const x of spread(12, 2.1)) {
    if (Math.abs(x) > 0.3) kit.box([x, 1.05, 0], [0.035, 0.9, 0.035], BRASS);
  }
  kit.box([0, 1.95, 0], [2.2, 0.14, 0.12], DARK_WOOD);
  kit.box([0, 1.05, 0.1], [0.3, 0.1, 0.16], 0x1fae7c);
};

export const trolley: Drawing = (kit, colour) => {
  kit.box([0, 0.3, 0], [1.5, 0.7, 0.8], WHITE, STEEL);
  kit.box([0, 0.55, 0], [1.52, 0.2, 0.82], colour);
  for (const z of spread(2, 0.88)) {
    kit.place({ at: [0, 0.3, z], turn: z < 0 ? Math.PI : 0 }, () => {
      for (const x of spread(2, 0.9)) disc(kit, [x, 0, 0], 0.3, 12, IRON);
    });
  }
  for (const x of spread(2, 0.9)) plate(kit, [x, 1, 0.1], 0xc9702f);
  column(kit, [0, 1, -0.15], [0.14, 0.36], 8, STEEL, IRON);
};

export const cart: Drawing = (kit, colour) => {
  trolley(kit, colour);
  column(kit, [0, 1, 0], [0.03, 1.1], 5, STEEL);
  cone(kit, [0, 2, 0], [1.05, 0.42], 10, colour, WHITE);
};

export const stall: Drawing = (kit, colour) => {
  legs(kit, [2.4, 2.1, 1.2], WOOD);
  kit.box([0, 0, 0.1], [2.3, 0.8, 0.9], WOOD, DARK_WOOD);
  spread(4, 1.7).forEach((x, crate) => {
    kit.box([x, 0.8, 0.2], [0.5, 0.12, 0.6], 0xd9b98c);
    for (const across of spread(2, 0.22)) {
      for (const z of spread(3, 0.38)) {
        blob(kit, [x + across, 0.99, 0.2 + z], [0.11, 0.1], 5, cycle(BRIGHTS, crate * 3 + colour));
      }
    }
  });
  spread(8, 2.24).forEach((x, stripe) => {
    const cloth = cycle([colour, WHITE], stripe);
    kit.roof([x, 2.1, 0], [0.32, 0.4, 1.4], cloth);
    kit.panel([x, 1.92, 0.7], 0.32, 0.18, cloth);
  });
};

export const lectern: Drawing = (kit, colour) => {
  kit.box([0, 0, 0], [0.6, 0.1, 0.5], DARK_WOOD);
  kit.box([0, 0.1, 0], [0.42, 0.95, 0.32], WOOD);
  kit.panel([0, 0.45, 0.165], 0.26, 0.55, colour);
  kit.place({ at: [0, 1.05, 0], tilt: -0.35 }, () =>
    kit.box([0, 0, 0], [0.66, 0.06, 0.48], WOOD, SKY),
  );
};
