/** What passes by: people on the far side of the pavement, and each city's own vehicle. */

import { type Pixels, SCENE_WIDTH } from "./pixels";

const THREE_WHEELER = [
  "  rrrrrrrrrrrrrr",
  " rrrrrrrrrrrrrrrr",
  " r    r       rww",
  " r    r    k   ww",
  " r    r   kkk  ww",
  " bbbbbb   kkk bbbb",
  " bbbbbbbbbbbbbbbbby",
  " bkkkbbbbbbbbbbbkk",
  "  kkk          kkk",
];
const CAR = [
  "          yy",
  "      rrrrrrrrrr",
  "     rwwwwrwwwwwr",
  "    rwwwwwrwwwwwwr",
  "bbbbbbbbbbbbbbbbbbbbbb",
  "bbbbbbbbbbbbbbbbbbbbbby",
  "bbbkkkbbbbbbbbbbkkkbbbb",
  "   kkk          kkk",
];
const MINIBUS = [
  " bbbbbbbbbbbbbbbbbbbbbbb",
  "bbwwwwbwwwwbwwwwbwwwwbwww",
  "bbwwwwbwwwwbwwwwbwwwwbwwww",
  "bbwwwwbwwwwbwwwwbwwwwbwwww",
  "bbbbbbbbbbbbbbbbbbbbbbbbbb",
  "rrrrrrrrrrrrrrrrrrrrrrrrrr",
  "bbbbbbbbbbbbbbbbbbbbbbbbby",
  "rrrrrrrrrrrrrrrrrrrrrrrrrr",
  "bbbbkkkbbbbbbbbbbbbkkkbbbb",
  "    kkk            kkk",
];
const DOUBLE_DECKER = [...MINIBUS.slice(0, 6), MINIBUS[4], ...MINIBUS.slice(1)];

const VEHICLES: Record<string, [rows: string[], body: string, trim: string]> = {
  bangkok: [THREE_WHEELER, "#4f7fc4", "#e9c45c"],
  tokyo: [CAR, "#5f9a72", "#e9c45c"],
  paris: [CAR, "#8f9bb3", "#3a3550"],
  new_york: [CAR, "#edbf45", "#edbf45"],
  mumbai: [CAR, "#332d3f", "#edbf45"],
  lagos: [MINIBUS, "#edb53c", "#332d3f"],
  dhaka: [THREE_WHEELER, "#3f8f62", "#332d3f"],
  manila: [MINIBUS, "#c9ccd9", "#d9605a"],
  london: [DOUBLE_DECKER, "#c9484a", "#b03c42"],
  sao_paulo: [MINIBUS, "#d9d4dc", "#4f7fc4"],
  cairo: [CAR, "#e4dfe0", "#e4dfe0"],
  nairobi: [MINIBUS, "#8a5cb3", "#edbf45"],
  mexico_city: [CAR, "#e4dfe0", "#e0629a"],
  berlin: [DOUBLE_DECKER, "#edc845", "#dcb43a"],
  moscow: [MINIBUS, "#4f8fd0", "#e4dfe0"],
};

// Most of the lap is out of sight, so that the street is usually quiet.
const LAP = 3 * SCENE_WIDTH;

export function vehicle(pixels: Pixels, city: string, frame: number): void {
  const [rows, b, r] = VEHICLES[city] ?? [CAR, "#8f9bb3", "#8f9bb3"];
  const x = ((pixels.between(130, 160) + frame * 4) % LAP) - 30;
  pixels.sprite(x, 66 - rows.length, rows, { b, r, w: "#39406b", k: "#1d1830", y: "#ffe9b0" });
}

export function passersBy(pixels: Pixels, frame: number): void {
  for (let walker = 0; walker < (pixels.isDark ? 1 : 3); walker += 1) {
    const along = (pixels.between(10, 190) + frame * (walker % 2 ? -1.5 : 2)) % 200;
    const legs = frame % 2 ? [" xxx", " x x", "x   x", "x   x"] : [" xxx", " x x", " x x", " x x"];
    const body = [" xxx", " xxx", " xxx", "  x", ...Array(6).fill("ccccc"), " ccc", ...legs];
    const colors = { x: "#332a4a", c: pixels.pick(["#4a3d63", "#5a3f5c", "#3d4a66"]) };
    pixels.sprite(((along + 200) % 200) - 20, 50, body, colors);
  }
}
