/** What stands behind the pavement, for each kind of spot. */

import type { Scene } from "../engine/vocabulary";
import { GROUND, type Pixels, SCENE_WIDTH } from "./pixels";
import { temple } from "./worship";

const WALLS = ["#5d4a72", "#6f5578", "#7d5a6b", "#4f4a70", "#85626a"];
const BRIGHTS = ["#e4785f", "#e9b45c", "#5fa8a0", "#c8628a", "#7f8fd6"];
// On the left the roofs stay low, so that the city's landmark shows above them.
const SKYLINE_WIDTH = 44;
const STONE = "#b89c9a";
const DARK = "#2b2340";

function terrace(pixels: Pixels, lowest: number, highest: number): void {
  for (let x = -pixels.between(0, 10); x < SCENE_WIDTH; ) {
    const width = pixels.between(17, 30);
    const height = Math.min(pixels.between(lowest, highest), x < SKYLINE_WIDTH ? 25 : highest);
    pixels.building(x, width, height, pixels.pick(WALLS));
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
  const [middle, stone] = [pixels.between(96, 108), pixels.pick([STONE, "#b07a68", "#c9b08c"])];
  const glass = pixels.isDark ? "#e8b877" : "#5b5f8c";
  const clock = (x: number, y: number): void => {
    pixels.disc(x, y, 4, "#fff3d9");
    pixels.sprite(x, y - 3, ["x", "x", "x", "xxx"], { x: DARK });
  };
  terrace(pixels, 12, 18);
  pixels.box(middle - 52, 38, 104, 24, stone);
  pixels.box(middle - 54, 36, 108, 2, "#8c7185");
  const build = pixels.pick(["shed", "tower", "gables"]);
  if (build === "shed") {
    pixels.disc(middle, 38, 25, stone, true);
    pixels.disc(middle, 39, 20, glass, true);
    for (let bar = -15; bar <= 15; bar += 6)
      pixels.box(middle + bar, 19 + Math.abs(bar) / 2.5, 1, 20, stone);
    clock(middle, 30);
  } else if (build === "tower") {
    pixels.gable(middle, 38, 130, 9, "#55507a");
    pixels.box(middle - 7, 16, 15, 24, stone);
    pixels.gable(middle + 0.5, 16, 19, 11, "#6aa39a");
    clock(middle, 23);
  } else {
    for (const side of [-30, 0, 30]) {
      pixels.gable(middle + side + 0.5, 38, 40, side ? 13 : 20, stone);
      if (side) pixels.disc(middle + side, 41, 8, glass, true);
    }
    clock(middle, 32);
  }
  for (let door = -4; door <= 4; door += 1) {
    const color = pixels.isDark && door % 2 ? glass : DARK;
    pixels.disc(middle + door * 11, 50, 3, color, true);
    pixels.box(middle + door * 11 - 3, 50, 7, 12, color);
  }
}

function park(pixels: Pixels): void {
  pixels.box(0, 54, SCENE_WIDTH, 8, "#4d755f");
  for (let x = 4; x < SCENE_WIDTH; x += pixels.between(18, 34))
    pixels.tree(x, x < SKYLINE_WIDTH ? 6 : pixels.between(8, 12));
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
  pixels.sprite(pixels.between(90, 120), 56, bench, { w: "#a9765a", d: DARK });
}

function river(pixels: Pixels): void {
  water(pixels, 44, GROUND);
  const isHung = pixels.luck() < 0.5;
  pixels.box(0, 39, SCENE_WIDTH, 2, DARK);
  for (let x = pixels.between(76, 90) - 88; x < SCENE_WIDTH + 20; x += 44) {
    const hasTower = isHung && x > 20;
    pixels.box(x - 1, hasTower ? 24 : 39, 3, hasTower ? 25 : 10, DARK);
    for (let step = 0; step < 44; step += 1) {
      const sag = (step - 22) ** 2 / 40;
      if (hasTower) pixels.box(x + step, 37 - sag, 1, 1, DARK);
      else pixels.box(x + step, 41, 1, sag / 2, DARK);
    }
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
    const [neon, top] = [
      pixels.pick(["#ff6fae", "#6ff0e0", "#ffe06f"]),
      pixels.between(20, 34) + (x < SKYLINE_WIDTH ? 12 : 0),
    ];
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

function wonderWheel(pixels: Pixels): void {
  for (let step = 0; step < 144; step += 1) {
    const [across, down] = [Math.cos(step / 22.9), Math.sin(step / 22.9)];
    for (let out = step % 12 ? 20 : 0; out <= 20; out += 1)
      pixels.box(116 + out * across, 30 + out * down, 1, 1, DARK);
    if (step % 12 === 0) pixels.box(115 + 20 * across, 31 + 20 * down, 3, 3, pixels.pick(BRIGHTS));
  }
  pixels.gable(116, GROUND, 12, 32, DARK);
}

function beach(pixels: Pixels, city: string): void {
  water(pixels, 38, 55);
  pixels.box(0, 55, SCENE_WIDTH, 7, "#d6b48c");
  pixels.box(0, 54, SCENE_WIDTH, 1, "#e8eef5");
  if (city === "new_york") {
    wonderWheel(pixels);
    return;
  }
  const fronds = ["  ggg   ggg", " ggggg ggggg", "gg  ggggg  gg", "g  gg g gg  g", "   g     g"];
  for (const x of [pixels.between(78, 88), pixels.between(100, 118), pixels.between(132, 150)]) {
    for (let up = 0; up < 32; up += 1)
      pixels.box(x + (up * up) / 220, GROUND - up, 2, 1, "#5b4048");
    pixels.sprite(x - 1, 27, fronds, { g: "#3f7a62" });
  }
}

function alley(pixels: Pixels): void {
  const gap = pixels.between(84, 104);
  pixels.building(0, SKYLINE_WIDTH + 6, 24, pixels.pick(WALLS));
  pixels.building(SKYLINE_WIDTH + 6, gap - SKYLINE_WIDTH - 6, pixels.between(44, 62), "#664a5c");
  pixels.building(gap + 24, SCENE_WIDTH, pixels.between(42, 62), "#54445f");
  for (let x = gap; x < gap + 24; x += 5)
    pixels.box(x, 25, 3, pixels.between(4, 7), pixels.pick(BRIGHTS));
  pixels.box(gap, 24, 24, 1, DARK);
  for (const y of [24, 36]) {
    pixels.box(gap - 24, y, 22, 1, DARK);
    for (let rung = 0; rung < 12; rung += 1) pixels.box(gap - 20 + rung, y + rung, 2, 1, DARK);
  }
  pixels.box(gap + 30, 51, 22, 11, "#3f6b62");
  pixels.box(gap + 29, 49, 24, 2, DARK);
}

export const PLACES: Record<Scene, (pixels: Pixels, city: string) => void> = {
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
