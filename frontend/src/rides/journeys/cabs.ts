/** The part of each vehicle that its rider sees from on board. The eyes are at the origin. */
import { spread } from "../../city/kit/arrange";
import type { Kit } from "../../city/kit/Kit";
import {
  IRON,
  lamp,
  RED,
  SAND,
  SKY,
  STEEL,
  shade,
  TURF,
  WHITE,
  WOOD,
  YELLOW,
} from "../../city/kit/paints";
import { beam, blob, cable } from "../../city/kit/shapes";

export function basket(kit: Kit): void {
  kit.box([0, -0.1, 0.085], [0.3, 0.008, 0.01], WOOD);
  spread(25, 0.288).forEach((x, stave) => {
    kit.box([x, -0.2, 0.087], [0.012, 0.1, 0.004], stave % 2 ? SAND : shade(SAND, 0.7));
  });
  for (const side of [-1, 1]) {
    beam(kit, [side * 0.085, -0.095, 0.085], [side * 0.05, 0.06, 0.085], 0.003, SAND);
  }
}

export function driversDesk(kit: Kit, color: number): void {
  kit.box([0, -0.075, 0.06], [0.2, 0.045, 0.03], IRON, STEEL);
  kit.box([0, -0.03, 0.075], [0.2, 0.003, 0.004], color);
  kit.box([0, 0.034, 0.07], [0.2, 0.04, 0.004], color);
  for (const side of [-1, 1]) {
    beam(kit, [side * 0.066, -0.03, 0.075], [side * 0.056, 0.036, 0.07], 0.005, color);
  }
  kit.flat([0, -0.0298, 0.064], 0.024, 0.012, lamp(SKY));
  [RED, YELLOW, TURF].forEach((light, place) => {
    blob(kit, [0.02 + place * 0.008, -0.03, 0.065], [0.0025, 0.0015], 6, lamp(light));
  });
  beam(kit, [-0.026, -0.03, 0.062], [-0.026, -0.022, 0.066], 0.0015, IRON);
  blob(kit, [-0.026, -0.021, 0.066], [0.003, 0.003], 6, RED);
}

export function steeringWheel(kit: Kit): void {
  const rim = spread(17, 2 * Math.PI).map(
    (angle) => [0.018 * Math.sin(angle), -0.042 + 0.018 * Math.cos(angle), 0.05] as const,
  );
  cable(kit, rim, 0.003, IRON);
  beam(kit, [-0.018, -0.04, 0.05], [0.018, -0.04, 0.05], 0.004, STEEL);
  kit.box([0, -0.075, 0.066], [0.2, 0.032, 0.014], SAND, YELLOW);
}

export function gondolaRail(kit: Kit, color: number): void {
  kit.box([0, -0.1, 0.07], [0.24, 0.045, 0.004], color);
  kit.box([0, -0.046, 0.07], [0.24, 0.003, 0.003], WHITE);
  for (const x of spread(9, 0.2)) kit.box([x, -0.055, 0.07], [0.002, 0.01, 0.002], WHITE);
  spread(12, 0.22).forEach((x, stripe) => {
    kit.box([x, 0.02, 0.07], [0.02, 0.04, 0.002], stripe % 2 ? color : WHITE);
  });
}
