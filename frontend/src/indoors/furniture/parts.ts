/** What the pieces of furniture are made from. Sizes are in metres. */
import { spread } from "../../city/kit/arrange";
import type { Kit, Paint, Point } from "../../city/kit/Kit";
import { BLUE, PINK, RED, TURF, WOOD, YELLOW } from "../../city/kit/paints";
import { column } from "../../city/kit/shapes";

/** Draws a piece at the origin, facing +z. */
export type Drawing = (kit: Kit, colour: number) => void;

export const DARK_WOOD = 0x5a3820;
export const BRASS = 0xe0b04a;
export const FELT = 0x1f8a56;
export const LEAF = 0x3f9d4c;
export const BRIGHTS = [RED, YELLOW, BLUE, TURF, PINK, 0xff8a3c, 0x7a5cf0];

export function legs(kit: Kit, [across, high, deep]: Point, paint: Paint): void {
  for (const x of spread(2, across - 0.12)) {
    for (const z of spread(2, deep - 0.12)) kit.box([x, 0, z], [0.07, high, 0.07], paint);
  }
}

export function tableOf(kit: Kit, [across, high, deep]: Point, top: Paint, frame = WOOD): void {
  legs(kit, [across, high - 0.07, deep], frame);
  kit.box([0, high - 0.07, 0], [across, 0.07, deep], frame, top);
}

export function roundTable(kit: Kit, radius: number, rim: Paint, top: Paint): void {
  column(kit, [0, 0, 0], [radius * 0.5, 0.05], 10, DARK_WOOD, DARK_WOOD);
  column(kit, [0, 0, 0], [0.08, 0.66], 6, DARK_WOOD);
  column(kit, [0, 0.64, 0], [radius, 0.12], 16, rim, top);
}

/** A picture or a screen in its frame, standing on `at`. */
export function framed(
  kit: Kit,
  [x, y, z]: Point,
  [across, high]: readonly [number, number],
  frame: Paint,
  inside: Paint,
): void {
  kit.panel([x, y - 0.07, z], across + 0.14, high + 0.14, frame);
  kit.panel([x, y, z + 0.01], across, high, inside);
}

/** Calls `fill` for each place on each shelf, with a number that looks shuffled. */
export function shelves(
  kit: Kit,
  [across, high, deep]: Point,
  [rows, places]: readonly [number, number],
  paint: Paint,
  fill: (at: Point, pick: number) => void,
): void {
  kit.box([0, 0, -deep / 2 + 0.03], [across, high, 0.06], paint);
  for (const x of spread(2, across)) kit.box([x, 0, 0], [0.06, high, deep], paint);
  for (let row = 0; row <= rows; row += 1) {
    const y = (row * (high - 0.06)) / rows;
    kit.box([0, y, 0], [across, 0.06, deep], paint);
    if (row === rows) return;
    spread(places, across - 0.3).forEach((x, place) => {
      fill([x, y + 0.06, 0.03], place * place + place * 2 + row * 3);
    });
  }
}
