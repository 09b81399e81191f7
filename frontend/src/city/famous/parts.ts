import type { Look } from "../buildings/model";
import { around, QUARTER_TURN, spread } from "../kit/arrange";
import type { Kit, Paint, Point } from "../kit/Kit";
import {
  ASPHALT,
  floodlit,
  IRON,
  RED,
  SAND,
  SKY,
  shade,
  WHITE,
  WOOD,
  water,
  YELLOW,
} from "../kit/paints";
import { beam, oval } from "../kit/shapes";
import { sailboat } from "../props/boats";
import { tree } from "../props/trees";
import { car } from "../props/vehicles";

export const LAWN = 0x86c965;
export const SAVANNA = 0xd9c36f;
export const SQUARE = 0xe6dccb;
export const SLATE = 0x55627e;
export const SEA = water(0x45b8e6);
export const GROUND_Y = 0.025;

/** The rounded plot that a famous place stands on. */
export function plot(kit: Kit, paint: Paint) {
  kit.face(oval([0, 0.004, 0], 2, 2, 20), SAND);
  kit.face(oval([0, 0.012, 0], 1.92, 1.92, 20), paint);
}

/** Water, with a bank at each end of a bridge that runs along x. */
export function crossing(kit: Kit, deckY: number) {
  plot(kit, SEA);
  around(kit, 2, () =>
    kit.loft([oval([1.66, 0, 0], 0.33, 0.9, 8), oval([1.72, deckY, 0], 0.2, 0.45, 8)], LAWN, LAWN),
  );
  kit.place({ at: [0.2, 0.012, 1.3], turn: 1 }, () => sailboat(kit, RED));
}

export function roadway(kit: Kit, y: number, length: number) {
  kit.box([0, y, 0], [length, 0.06, 0.4], WHITE, ASPHALT);
  for (const x of spread(10, length - 0.3)) kit.flat([x, y + 0.066, 0], 0.14, 0.02, WHITE);
  [RED, YELLOW, SKY, WHITE].forEach((color, index) => {
    const lane = index % 2 ? 1 : -1;
    kit.place({ at: [index * 0.8 - 1.2, y + 0.06, lane * 0.1], turn: lane * QUARTER_TURN }, () =>
      car(kit, color),
    );
  });
}

/** Trees round the back and sides of the plot, leaving the view from the front clear. */
export function grove(kit: Kit, look: Look, count: number) {
  for (const turn of spread(count, 4.6)) {
    kit.place({ turn }, () => tree(kit, look, [0, 0, -1.68], 1.3 + look.random() * 0.4));
  }
}

export function battlements(
  kit: Kit,
  [x, y, z]: Point,
  [width, height, depth]: Point,
  color: number,
) {
  kit.box([x, y, z], [width, height, depth], floodlit(color), shade(color, 0.75));
  const merlon: Point = [0.08, 0.07, 0.08];
  const along = spread(Math.max(2, Math.round(width / 0.16)), width - 0.08);
  const across = spread(Math.max(2, Math.round(depth / 0.16)), depth - 0.08);
  for (const left of along) {
    const isEnd = left === along[0] || left === along.at(-1);
    for (const deep of isEnd ? across : spread(2, depth - 0.08))
      kit.box([x + left, y + height, z + deep], merlon, color);
  }
}

export function cannon(kit: Kit, [x, y, z]: Point) {
  kit.box([x, y, z], [0.08, 0.05, 0.09], WOOD);
  beam(kit, [x, y + 0.06, z - 0.05], [x, y + 0.11, z + 0.18], 0.05, IRON);
}
