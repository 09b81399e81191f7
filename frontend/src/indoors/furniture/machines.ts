import { spread } from "../../city/kit/arrange";
import {
  BRICK,
  CONCRETE,
  IRON,
  RED,
  STEEL,
  shade,
  WOOD,
  water,
  YELLOW,
} from "../../city/kit/paints";
import { beam } from "../../city/kit/shapes";
import { ferry } from "../../city/props/boats";
import { plane } from "../../city/props/flying";
import { trainCarriage } from "../../city/props/vehicles";
import type { Drawing } from "./parts";

const BROADSIDE = Math.PI / 2;

export const train: Drawing = (kit, colour) => {
  kit.flat([0, 0.01, 0], 12, 2, 0x6b6570);
  kit.flat([0, 0.01, 1.2], 12, 0.18, YELLOW);
  for (const z of spread(2, 1.1)) kit.box([0, 0, z], [12, 0.08, 0.08], STEEL);
  for (const x of spread(2, 5.9)) {
    kit.place({ at: [x, 0.08, 0], turn: BROADSIDE, scale: 7.2 }, () =>
      trainCarriage(kit, colour, x > 0),
    );
  }
};

export const aeroplane: Drawing = (kit, colour) => {
  kit.flat([1.6, 0.01, -0.1], 12, 4, 0x6f7688);
  for (const x of spread(6, 10)) kit.flat([1.6 + x, 0.02, 1.5], 1, 0.12, YELLOW);
  kit.box([0, 0, 0], [0.3, 0.6, 0.9], IRON);
  kit.place({ at: [0, 0.6, 0], turn: BROADSIDE, scale: 4.4 }, () => plane(kit, colour));
};

export const ship: Drawing = (kit, colour) => {
  kit.flat([0, 0.02, 0], 12, 3, water(0x2f8fc8));
  for (const x of spread(7, 11)) kit.box([x, 0, 1.55], [0.22, 0.5, 0.22], IRON);
  kit.place({ at: [0, 0.02, 0], turn: BROADSIDE, scale: 9 }, () => ferry(kit, colour));
};

export const container: Drawing = (kit, colour) => {
  kit.box([0, 0, 0], [3, 1.4, 1.24], colour);
  for (const x of spread(11, 2.8)) kit.box([x, 0.05, 0], [0.1, 1.37, 1.3], shade(colour, 0.7));
};

export const crane: Drawing = (kit, colour) => {
  kit.box([0, 0, 0], [1, 0.3, 1], CONCRETE);
  for (const z of spread(2, 0.5)) {
    for (const x of spread(2, 0.5)) beam(kit, [x, 0, z], [x, 4, z], 0.08, colour);
    for (let rung = 0; rung < 7; rung += 1) {
      const x = rung % 2 ? 0.25 : -0.25;
      beam(kit, [x, 0.4 + rung * 0.5, z], [-x, 0.9 + rung * 0.5, z], 0.05, colour);
    }
  }
  kit.spinning([0, 4, 0], [0, 1, 0], 0.12, () => {
    kit.box([0.7, 0, 0], [3.6, 0.22, 0.3], colour);
    kit.box([-0.9, -0.3, 0], [0.5, 0.6, 0.5], CONCRETE);
    beam(kit, [2.2, 0, 0], [2.2, -0.8, 0], 0.03, IRON);
    kit.box([2.2, -0.95, 0], [1.2, 0.16, 0.2], RED);
  });
};

export const bricks: Drawing = (kit) => {
  kit.box([0, 0, 0], [1.3, 0.1, 0.9], WOOD);
  for (const course of [0, 1, 2]) {
    for (const x of spread(3 - course, 0.82 - course * 0.41)) {
      kit.box([x, 0.1 + course * 0.22, 0], [0.38, 0.2, 0.8], shade(BRICK, 1 - course * 0.12));
    }
  }
};

export const solar_panel: Drawing = (kit) => {
  kit.box([0, 0, 0], [0.12, 0.8, 0.12], STEEL);
  kit.place({ at: [0, 0.8, 0], tilt: 0.55 }, () => {
    kit.box([0, 0, 0], [2, 0.05, 1.3], CONCRETE);
    for (const x of spread(4, 1.47)) {
      for (const z of spread(2, 0.63)) kit.flat([x, 0.055, z], 0.45, 0.58, 0x23408e);
    }
  });
};
