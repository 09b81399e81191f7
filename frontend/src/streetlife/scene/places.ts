/** What stands behind the pavement, for each kind of spot. */

import type { Scene } from "../engine/vocabulary";
import { GROUND, type Pixels, SCENE_WIDTH } from "./pixels";

const WALLS = ["#5d4a72", "#6f5578", "#7d5a6b", "#4f4a70", "#85626a"];
const BRIGHTS = ["#e4785f", "#e9b45c", "#5fa8a0", "#c8628a", "#7f8fd6"];
const STONE = "#b89c9a";
const DARK = "#2b2340";

function terrace(pixels: Pixels, lowest: number, highest: number): void {
  for (let x = -pixels.between(0, 10); x < SCENE_WIDTH; ) {
    const width = pixels.between(17, 30);
    pixels.building(x, width, pixels.between(lowest, highest), pixels.pick(WALLS));
    x += width + pixels.between(0, 2);
  }
}

function water(pixels: Pixels, top: number, bottom: number): void {
  pixels.box(0, top, SCENE_WIDTH, bottom - top, "#47638f");
  for (let glint = 0; glint < 34; glint += 1) {
    const [x, y] = [pixels.between(0, SCENE_WIDTH), pixels.between(top + 1, bottom - 1)];
    pixels.box(x, y, pixels.between(2, 7), 1, "#8ea6c9");
  }
}

function market(pixels: Pixels): void {
  terrace(pixels, 24, 38);
  for (let x = pixels.between(-14, 2); x < SCENE_WIDTH; x += 36) {
    const cloth = pixels.pick(BRIGHTS);
    pixels.box(x + 1, 42, 28, 20, DARK);
    for (let stripe = 0; stripe < 10; stripe += 1) {
      pixels.box(x + stripe * 3, 38, 3, 5 + (stripe % 2), stripe % 2 ? "#f1dfc8" : cloth);
    }
    pixels.box(x, 55, 30, 7, "#7a5646");
    for (let heap = 0; heap < 4; heap += 1)
      pixels.disc(x + 4 + heap * 7, 54, 3, pixels.pick(BRIGHTS), true);
    pixels.box(x + 14, 45, 2, 2, "#ffe3a1");
  }
}

function station(pixels: Pixels): void {
  const middle = pixels.between(70, 110);
  terrace(pixels, 14, 24);
  pixels.box(middle - 56, 36, 112, 26, STONE);
  pixels.box(middle - 58, 34, 116, 2, "#8c7185");
  pixels.disc(middle, 36, 25, STONE, true);
  pixels.disc(middle, 37, 20, pixels.isDark ? "#e8b877" : "#5b5f8c", true);
  for (let bar = -15; bar <= 15; bar += 6)
    pixels.box(middle + bar, 17 + Math.abs(bar) / 2.5, 1, 20, STONE);
  pixels.disc(middle, 28, 4, "#fff3d9");
  pixels.sprite(middle, 25, ["x", "x", "x", "xxx"], { x: DARK });
  for (let door = -4; door <= 4; door += 1) {
    pixels.disc(middle + door * 12, 49, 3, DARK, true);
    pixels.box(middle + door * 12 - 3, 49, 7, 13, DARK);
  }
}

function park(pixels: Pixels): void {
  pixels.box(0, 54, SCENE_WIDTH, 8, "#4d755f");
  for (let x = 4; x < SCENE_WIDTH; x += pixels.between(18, 34))
    pixels.tree(x, pixels.between(7, 12));
  for (let x = 0; x < SCENE_WIDTH; x += 4) pixels.box(x, 55, 1, 7, DARK);
  pixels.box(0, 56, SCENE_WIDTH, 1, DARK);
  const bench = [
    "wwwwwwwwwwwwwwww",
    "",
    "wwwwwwwwwwwwwwww",
    "",
    "wwwwwwwwwwwwwwww",
    " d            d",
    " d            d",
  ];
  pixels.sprite(pixels.between(90, 120), 58, bench, { w: "#a9765a", d: DARK });
}

function temple(pixels: Pixels): void {
  const [middle, roof] = [pixels.between(76, 112), pixels.pick(["#d98a4f", "#d9b25c", "#6aa39a"])];
  pixels.tree(middle - 58, 10);
  pixels.tree(middle + 52, 8);
  pixels.box(middle - 34, 38, 68, 24, "#d8c2b0");
  if (pixels.luck() < 0.5) pixels.disc(middle, 32, 15, roof, true);
  else pixels.gable(middle, 32, 44, 18, roof);
  pixels.box(middle, 7, 1, 10, "#f3d48a");
  pixels.gable(middle, 39, 84, 14, roof);
  for (let bay = -2; bay <= 2; bay += 1)
    pixels.box(middle + bay * 12 - 3, 43, 7, 15, bay ? "#8c6f7a" : "#ffcf87");
  pixels.box(middle - 38, 58, 76, 2, STONE);
  pixels.box(middle - 42, 60, 84, 2, "#9c8288");
}

function river(pixels: Pixels): void {
  water(pixels, 44, GROUND);
  pixels.box(0, 36, SCENE_WIDTH, 2, DARK);
  for (let x = pixels.between(-20, 0); x < SCENE_WIDTH + 20; x += 44) {
    pixels.box(x - 2, 22, 3, 26, DARK);
    for (let step = 0; step < 44; step += 1)
      pixels.box(x + step, 34 - (step - 22) ** 2 / 40, 1, 1, DARK);
  }
  const boat = ["     rrrrrr", "     w y yw", "hhhhhhhhhhhhhhhhh", " hhhhhhhhhhhhhh"];
  const colors = { r: pixels.pick(BRIGHTS), w: STONE, y: "#ffd58a", h: "#3a2b3d" };
  pixels.sprite(pixels.between(80, 130), 49, boat, colors);
  for (let x = 0; x < SCENE_WIDTH; x += 10) pixels.box(x, 56, 2, 6, STONE);
  pixels.box(0, 56, SCENE_WIDTH, 1, STONE);
}

function downtown(pixels: Pixels): void {
  terrace(pixels, 34, 60);
  for (let x = pixels.between(0, 12); x < SCENE_WIDTH; x += 31) {
    pixels.box(x, 50, 22, 12, pixels.isDark ? "#c79a6b" : "#8fa3bd");
    pixels.box(x - 1, 47, 24, 3, pixels.pick(BRIGHTS));
    pixels.box(x + 14, 50, 1, 12, DARK);
  }
}

function nightlife(pixels: Pixels): void {
  terrace(pixels, 28, 46);
  for (let x = pixels.between(2, 10); x < SCENE_WIDTH; x += pixels.between(17, 26)) {
    const [neon, top] = [pixels.pick(["#ff6fae", "#6ff0e0", "#ffe06f"]), pixels.between(20, 34)];
    pixels.box(x - 1, top - 1, 7, 18, `${neon}55`);
    pixels.box(x, top, 5, 16, DARK);
    for (let letter = 0; letter < 4; letter += 1)
      pixels.box(x + 1, top + 1 + letter * 4, pixels.between(2, 3), 2, neon);
    pixels.box(x + 7, 52, 7, 10, `${neon}99`);
  }
  for (let x = 0; x < SCENE_WIDTH; x += 5) pixels.box(x, 46 + 2 * Math.sin(x / 9), 1, 1, "#ffe9b0");
}

function underpass(pixels: Pixels): void {
  pixels.box(0, 8, SCENE_WIDTH, 12, "#5a536b");
  pixels.box(0, 20, SCENE_WIDTH, 3, DARK);
  for (let x = pixels.between(4, 24); x < SCENE_WIDTH; x += 56) {
    pixels.box(x, 23, 13, 39, "#6c6479");
    pixels.box(x + 10, 23, 3, 39, "#514a62");
    for (let daub = 0; daub < 7; daub += 1) {
      pixels.box(x + pixels.between(0, 6), pixels.between(44, 56), 4, 1, pixels.pick(BRIGHTS));
    }
    pixels.gable(x + 34, GROUND, 24, 12, pixels.pick(["#4f74a8", "#5f8a6a", "#b06a55"]));
    pixels.gable(x + 34, GROUND, 7, 8, DARK);
  }
}

function beach(pixels: Pixels): void {
  water(pixels, 38, 55);
  pixels.box(0, 55, SCENE_WIDTH, 7, "#d6b48c");
  pixels.box(0, 54, SCENE_WIDTH, 1, "#e8eef5");
  const fronds = ["  ggg   ggg", " ggggg ggggg", "gg  ggggg  gg", "g  gg g gg  g", "   g     g"];
  for (const x of [pixels.between(6, 24), pixels.between(100, 118), pixels.between(132, 150)]) {
    for (let up = 0; up < 32; up += 1)
      pixels.box(x + (up * up) / 220, GROUND - up, 2, 1, "#5b4048");
    pixels.sprite(x - 1, 27, fronds, { g: "#3f7a62" });
  }
}

function alley(pixels: Pixels): void {
  const gap = pixels.between(84, 104);
  pixels.building(0, gap, 62, "#664a5c");
  pixels.building(gap + 24, SCENE_WIDTH, 62, "#54445f");
  for (let x = gap; x < gap + 24; x += 5)
    pixels.box(x, 25, 3, pixels.between(4, 7), pixels.pick(BRIGHTS));
  pixels.box(gap, 24, 24, 1, DARK);
  for (const y of [16, 34]) {
    pixels.box(14, y, 34, 1, DARK);
    for (let rung = 0; rung < 16; rung += 1) pixels.box(20 + rung, y + rung, 2, 1, DARK);
  }
  pixels.box(gap + 30, 51, 22, 11, "#3f6b62");
  pixels.box(gap + 29, 49, 24, 2, DARK);
}

export const PLACES: Record<Scene, (pixels: Pixels) => void> = {
  market,
  station,
  park,
  temple,
  river,
  downtown,
  nightlife,
  underpass,
  beach,
  alley,
};
