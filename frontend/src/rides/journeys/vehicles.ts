/** Open-topped vehicles, made to be seen from a seat. Each faces +z. */
import { around, spread } from "../../city/kit/arrange";
import type { Kit, Point } from "../../city/kit/Kit";
import {
  BEACON,
  BLUE,
  IRON,
  PINK,
  RED,
  SAND,
  SKY,
  WHITE,
  WOOD,
  YELLOW,
} from "../../city/kit/paints";
import { beam, blob, cable, column, cone, dome, lathe, post } from "../../city/kit/shapes";
import { bus } from "../../city/props";
import { hull } from "../../city/props/boats";
import type { Passenger } from "./journey";

export function stranger(shirt: number): Passenger {
  return { skin: 0xa86b45, hair: IRON, shirt };
}

export function passenger(kit: Kit, [x, y, z]: Point, { skin, hair, shirt }: Passenger): void {
  dome(kit, [x, y, z], [0.018, 0.032], 6, shirt);
  blob(kit, [x, y + 0.04, z], [0.012, 0.013], 6, skin);
  dome(kit, [x, y + 0.043, z - 0.002], [0.013, 0.012], 6, hair);
}

export function tourBus(kit: Kit, rider: Passenger): void {
  bus(kit, RED);
  around(kit, 2, () => {
    kit.box([0.062, 0.15, 0], [0.006, 0.03, 0.44], RED, YELLOW);
    kit.box([0, 0.15, 0.217], [0.13, 0.03, 0.006], RED, YELLOW);
  });
  spread(4, 0.3).forEach((z, row) => {
    for (const x of spread(2, 0.066)) kit.box([x, 0.15, z - 0.02], [0.044, 0.028, 0.008], BLUE);
    passenger(
      kit,
      [row % 2 ? 0.033 : -0.033, 0.155, z],
      [rider, ...[SKY, PINK, WHITE].map(stranger)][row],
    );
  });
}

export function convertible(kit: Kit, rider: Passenger): void {
  for (const z of spread(2, 0.15)) kit.box([0, 0, z], [0.122, 0.034, 0.042], IRON);
  kit.box([0, 0.014, 0], [0.11, 0.04, 0.25], YELLOW);
  kit.flat([0, 0.055, 0], 0.022, 0.25, WHITE);
  kit.flat([0, 0.056, -0.015], 0.09, 0.11, IRON);
  const screen: Point[] = [
    [-0.05, 0.054, 0.05],
    [-0.046, 0.088, 0.035],
    [0.046, 0.088, 0.035],
    [0.05, 0.054, 0.05],
  ];
  cable(kit, screen, 0.004, WHITE);
  for (const x of spread(2, 0.046)) {
    passenger(kit, [x, 0.048, -0.025], x < 0 ? rider : stranger(PINK));
    kit.box([x * 1.6, 0.034, -0.125], [0.024, 0.012, 0.004], BEACON);
  }
}

export function launch(kit: Kit, rider: Passenger): void {
  hull(kit, [0.17, 0.05, 0.44], BLUE, SAND);
  for (const z of [-0.15, -0.06, 0.03]) kit.box([0, 0.05, z], [0.14, 0.014, 0.035], WOOD);
  passenger(kit, [0.035, 0.062, 0.03], stranger(RED));
  passenger(kit, [-0.035, 0.062, -0.06], rider);
  column(kit, [0, 0.05, -0.2], [0.018, 0.06], 6, WHITE, RED);
  post(kit, [0, 0.05, 0.2], 0.06, 0.005, WHITE);
  cone(kit, [0, 0.1, 0.2], [0.008, 0.02], 4, RED);
}

/** Hangs from the origin. */
export function gondola(kit: Kit, color: number): void {
  cone(kit, [0, -0.05, 0], [0.11, 0.05], 8, color, WHITE);
  around(kit, 4, () => beam(kit, [0.06, -0.17, 0.06], [0.06, -0.04, 0.06], 0.004, WHITE));
  const tub = [
    [0, -0.22],
    [0.07, -0.22],
    [0.095, -0.16],
    [0.085, -0.16],
    [0, -0.2],
  ] as const;
  lathe(kit, [0, 0, 0], tub, 8, color);
}

export function rubberRing(kit: Kit, rider: Passenger): void {
  const tube = [
    [0.04, 0],
    [0.05, 0.012],
    [0.04, 0.024],
    [0.022, 0.018],
    [0, 0.005],
  ] as const;
  lathe(kit, [0, 0, 0], tube, 10, PINK, WHITE);
  passenger(kit, [0, 0.012, -0.005], rider);
}
