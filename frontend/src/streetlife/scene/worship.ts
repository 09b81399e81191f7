/** Places of worship, built the way that each city builds them. */

import { GROUND, type Pixels } from "./pixels";

const GOLD = "#f3d48a";
const SHADE = "#8c6f7a";
const LIT = "#ffcf87";

function arch(pixels: Pixels, x: number, top: number, radius: number, color: string): void {
  pixels.disc(x, top + radius, radius, color, true);
  pixels.box(x - radius, top + radius, 2 * radius + 1, 58 - top - radius, color);
}

function hall(pixels: Pixels, x: number, top: number, half: number, color: string): void {
  pixels.box(x - half, top, 2 * half + 1, GROUND - top, color);
  pixels.box(x - half - 1, top, 2 * half + 3, 1, "#00000030");
  for (let bay = -2; bay <= 2; bay += 1) {
    arch(pixels, x + bay * 11, bay ? 47 : 44, bay ? 2 : 4, bay ? SHADE : LIT);
  }
}

function cross(pixels: Pixels, x: number, top: number): void {
  pixels.sprite(x - 1, top, [" x", "xxx", " x", " x", " x"], { x: GOLD });
}

function wat(pixels: Pixels, x: number): void {
  hall(pixels, x, 40, 28, "#e6d5c0");
  for (const [tier, width] of [76, 52, 30].entries()) {
    const base = 42 - tier * 6;
    pixels.gable(x, base, width, 20, "#4f8a6a");
    pixels.gable(x, base - 1, width - 8, 17, tier === 2 ? GOLD : "#d9783f");
    for (const side of [-1, 1]) pixels.box(x + (side * width) / 2 - 0.5, base - 4, 1, 4, GOLD);
  }
  pixels.box(x, 5, 1, 7, GOLD);
}

function pagoda(pixels: Pixels, x: number): void {
  hall(pixels, x, 40, 26, "#c4524a");
  pixels.gable(x, 41, 74, 15, "#4a4660");
  pixels.box(x - 20, 33, 41, 1, GOLD);
  pixels.disc(x, 47, 4, "#e8604f");
  for (let floor = 0; floor < 5; floor += 1) {
    pixels.box(x + 40 + floor / 2, 53 - floor * 9, 13 - floor, 9, "#c4524a");
    pixels.gable(x + 46, 54 - floor * 9, 26 - floor * 2, 5, "#4a4660");
  }
  pixels.box(x + 46, 4, 1, 10, GOLD);
}

function mosque(pixels: Pixels, x: number): void {
  const stone = "#e9dccb";
  pixels.disc(x, 30, 12, "#d9c9b8");
  pixels.gable(x, 20, 10, 5, "#d9c9b8");
  pixels.sprite(x - 1, 9, [" xx", "x", "x", " xx", " x", " x"], { x: GOLD });
  hall(pixels, x, 37, 29, stone);
  pixels.box(x + 33, 16, 5, 46, stone);
  pixels.gable(x + 35.5, 16, 6, 9, "#6aa39a");
  for (const y of [22, 34]) pixels.box(x + 31, y, 9, 2, SHADE);
}

function church(pixels: Pixels, x: number): void {
  const stone = pixels.pick(["#dcc7a8", "#c9bcb8"]);
  pixels.gable(x, 34, 40, 12, stone);
  hall(pixels, x, 34, 28, stone);
  pixels.disc(x, 37, 4, "#8f7fc4");
  pixels.disc(x, 37, 1, LIT);
  for (const side of [-22, 22]) {
    pixels.box(x + side - 6, 20, 13, 15, stone);
    pixels.box(x + side - 1, 24, 3, 7, SHADE);
    pixels.gable(x + side + 0.5, 20, 14, 11, "#6aa39a");
    cross(pixels, x + side, 5);
  }
}

function domed(walls: string, domes: string): (pixels: Pixels, x: number) => void {
  return (pixels, x) => {
    for (const [side, top, radius] of [
      [-20, 27, 5],
      [20, 27, 5],
      [0, 19, 8],
    ]) {
      pixels.disc(x + side, top, radius, domes);
      pixels.gable(x + side + 0.5, top - radius + 2, radius + 1, 5, domes);
      pixels.box(x + side - radius + 2, top + radius - 2, 2 * radius - 3, 16, walls);
      pixels.box(x + side, top + radius + 1, 1, 4, SHADE);
      cross(pixels, x + side, top - radius - 7);
    }
    hall(pixels, x, 38, 28, walls);
  };
}

const BUILDERS: Record<string, (pixels: Pixels, x: number) => void> = {
  bangkok: wat,
  tokyo: pagoda,
  mumbai: mosque,
  dhaka: mosque,
  cairo: mosque,
  paris: domed("#efe6dc", "#e0d5cf"),
  moscow: domed("#c9766a", "#e9bf5c"),
};

export function temple(pixels: Pixels, city: string): void {
  const middle = pixels.between(92, 104);
  pixels.tree(middle - 76, 9);
  (BUILDERS[city] ?? church)(pixels, middle);
  pixels.box(middle - 32, 58, 65, 2, "#b89c9a");
  pixels.box(middle - 36, 60, 73, 2, "#9c8288");
}
