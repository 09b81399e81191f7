import { cycle, spread } from "../../city/kit/arrange";
import type { Kit } from "../../city/kit/Kit";
import { CONCRETE, IRON, STEEL, shade, WHITE, WOOD, YELLOW } from "../../city/kit/paints";
import { blob, column } from "../../city/kit/shapes";
import { BRIGHTS, DARK_WOOD, type Drawing, legs } from "./parts";

function upholstered(kit: Kit, across: number, cushions: number, colour: number): void {
  const frame = shade(colour, 0.72);
  kit.box([0, 0.05, -0.08], [across, 0.25, 0.7], frame);
  kit.box([0, 0.3, -0.34], [across, 0.62, 0.2], frame, colour);
  for (const x of spread(2, across - 0.16))
    kit.box([x, 0.3, -0.05], [0.16, 0.33, 0.66], frame, colour);
  const each = (across - 0.34) / cushions;
  for (const x of spread(cushions, each * (cushions - 1))) {
    kit.box([x, 0.3, 0], [each - 0.03, 0.13, 0.58], colour);
    kit.box([x, 0.43, -0.21], [each - 0.06, 0.42, 0.1], colour);
  }
}

export const chair: Drawing = (kit, colour) => {
  legs(kit, [0.48, 0.37, 0.48], DARK_WOOD);
  kit.box([0, 0.37, 0], [0.48, 0.07, 0.48], colour);
  for (const x of spread(2, 0.38)) kit.box([x, 0.44, -0.21], [0.05, 0.25, 0.05], DARK_WOOD);
  kit.box([0, 0.64, -0.21], [0.48, 0.28, 0.06], colour);
};

export const stool: Drawing = (kit, colour) => {
  column(kit, [0, 0, 0], [0.19, 0.04], 10, STEEL, STEEL);
  column(kit, [0, 0, 0], [0.04, 0.36], 6, STEEL);
  column(kit, [0, 0.34, 0], [0.24, 0.11], 12, colour, colour);
};

export const armchair: Drawing = (kit, colour) => upholstered(kit, 0.95, 1, colour);

export const sofa: Drawing = (kit, colour) => {
  upholstered(kit, 2, 2, colour);
  blob(kit, [-0.76, 0.6, -0.08], [0.13, 0.17], 6, YELLOW);
};

export const bench: Drawing = (kit, colour) => {
  for (const x of spread(2, 1.6)) {
    kit.box([x, 0, 0], [0.08, 0.38, 0.44], IRON);
    kit.box([x, 0.38, -0.25], [0.08, 0.5, 0.05], IRON);
  }
  for (const z of spread(3, 0.32)) kit.box([0, 0.38, z], [1.9, 0.05, 0.13], WOOD, colour);
  for (const y of [0.54, 0.73]) kit.box([0, y, -0.21], [1.9, 0.14, 0.05], colour);
};

export const stand: Drawing = (kit, colour) => {
  for (const tier of [0, 1, 2]) {
    const [y, z] = [0.36 + tier * 0.42, -tier * 0.62];
    kit.box([0, 0, z], [3.4, y, 0.62], CONCRETE);
    spread(tier ? 5 : 3, tier ? 2.6 : 2).forEach((x, place) => {
      const paint = cycle([colour, colour, WHITE, colour, cycle(BRIGHTS, tier)], place * tier);
      kit.box([x, y, 0.02 + z], [0.5, 0.07, 0.46], paint);
      kit.box([x, y, z - 0.24], [0.5, 0.42, 0.06], paint);
    });
  }
};
