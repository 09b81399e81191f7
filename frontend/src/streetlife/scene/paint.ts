import { seededRandom } from "../../shell/random";
import type { Scene, Weather } from "../engine/vocabulary";
import { GROUND, Pixels, SCENE_HEIGHT, SCENE_WIDTH } from "./pixels";
import { PLACES } from "./places";

export interface Picture {
  spot: string;
  scene: Scene;
  /** Morning, afternoon or night. */
  phase: 0 | 1 | 2;
  weather: Weather;
  /** Decides the look of the person. Without it, only their cardboard is there. */
  person?: number;
  dog?: boolean;
}

const SKIES = [
  ["#6d6aa8", "#9a7fb3", "#d597a8", "#f5b99a", "#fbd9a5"],
  ["#4b4590", "#83559a", "#c4638c", "#ee8a70", "#f8b968"],
  ["#12112e", "#191740", "#232052", "#322a60", "#473468"],
];
const GREY_SKY = ["#474866", "#565674", "#686782", "#7b7890", "#8f8a9c"];
const SKINS = ["#f0c9a4", "#d9a273", "#b57a4e", "#8a5636", "#5f3b28"];
const COATS = ["#c9674f", "#5b8fa8", "#7f9a5c", "#b58a4a", "#9a6aa0"];
const HAIRS = ["#241c26", "#4a3328", "#a9a3ad"];

const SITTING = [
  "   hhhh",
  "  hhhhhh",
  "  hhsses",
  "  hsssss",
  "   ssss",
  "  ccccc",
  " ccccccc",
  " ccdcccc tt",
  " ccddccsttt",
  " cccddsstttt",
  " ccccttttttt",
  " cctttttt tt",
  " tttttt   ttb",
  " ttttt    bbbb",
];
const DOG = [" o o", " ooo", "noeo     o", " ooooooooo", "  ooooooo", "  o o  o o"];

function sky(pixels: Pixels, { phase, weather }: Picture): void {
  const isOpen = weather === "clear" || weather === "heatwave" || weather === "cold";
  const bands = isOpen || phase === 2 ? SKIES[phase] : GREY_SKY;
  for (const [band, color] of bands.entries()) pixels.box(0, band * 11, SCENE_WIDTH, 20, color);
  for (let star = 0; star < 26; star += 1) {
    const [x, y] = [pixels.between(0, SCENE_WIDTH), pixels.between(0, 34)];
    if (isOpen && phase === 2) pixels.box(x, y, 1, 1, "#d9d4ff");
  }
  if (isOpen) pixels.disc([24, 134, 124][phase], 14, weather === "heatwave" ? 9 : 5, "#fff0c9");
  for (let x = 0; x < SCENE_WIDTH; x += 9) {
    const height = pixels.between(18, 32);
    pixels.box(x, GROUND - height, 9, height, "#3a315c77");
  }
}

function street(pixels: Pixels): void {
  pixels.box(0, GROUND, SCENE_WIDTH, 13, "#6b5d78");
  for (let x = 6; x < SCENE_WIDTH; x += 18) pixels.box(x, GROUND, 1, 13, "#5c5069");
  pixels.box(0, 75, SCENE_WIDTH, 1, "#94849a");
  pixels.box(0, 76, SCENE_WIDTH, 4, "#2b2340");
  if (pixels.isDark) {
    pixels.box(0, 0, SCENE_WIDTH, SCENE_HEIGHT, "#120f3055");
    pixels.gable(52, 75, 64, 48, "#ffd58a24");
  }
  pixels.sprite(50, 26, ["dddddddddddddddddd", "yyyy"], { d: "#241d38", y: "#ffe3a1" });
  pixels.box(67, 26, 2, 42, "#241d38");
  pixels.box(38, 71, 24, 2, "#b8926a");
}

function people(pixels: Pixels, { person, dog }: Picture, frame: number): void {
  if (person === undefined) return;
  const breath = frame % 12 < 6 ? 0 : 1;
  const [s, c, h] = [SKINS[person % 5], COATS[(person >> 3) % 5], HAIRS[(person >> 6) % 3]];
  const colors = { s, c, h, e: "#241c26", d: "#00000055", t: "#3f4668", b: "#241c26" };
  pixels.box(36, 64, 5, 7, "#4f6b5c");
  pixels.sprite(40, 62, SITTING.slice(5), colors);
  pixels.sprite(40, 57 + breath, SITTING.slice(0, 5), colors);
  pixels.box(57, 70, 3, 3, "#e9e2d6");
  if (!dog) return;
  pixels.sprite(22, 67, DOG, { o: "#b9814f", e: "#241c26", n: "#241c26" });
  pixels.box(32, 68 + (frame % 2), 1, 1, "#b9814f");
}

function passersBy(pixels: Pixels, frame: number): void {
  for (let walker = 0; walker < (pixels.isDark ? 1 : 3); walker += 1) {
    const along = (pixels.between(80, 170) + frame * (walker % 2 ? -1.5 : 2)) % 200;
    const legs = frame % 2 ? [" xxx", " x x", "x   x", "x   x"] : [" xxx", " xx", " xx", " xx"];
    const body = [" xxx", " xxx", " xxx", ...Array(7).fill("xxxxx"), " xxx", ...legs];
    pixels.sprite(((along + 200) % 200) - 20, 51, body, { x: "#2b2340cc" });
  }
}

function fallingWeather(pixels: Pixels, weather: Weather, frame: number): void {
  const drops = { rain: 50, storm: 130, snow: 70 }[weather as string] ?? 0;
  for (let drop = 0; drop < drops; drop += 1) {
    const y = (pixels.between(0, 80) + frame * (weather === "snow" ? 1 : 9)) % SCENE_HEIGHT;
    const x = pixels.between(0, SCENE_WIDTH + 20) - y / 4;
    if (weather === "snow") pixels.box(x, y, 1, 1, "#ffffff");
    else pixels.box(x, y, 1, 3, "#c3d2f088");
  }
  if (weather === "snow") pixels.box(0, 73, SCENE_WIDTH, 3, "#eef0fa");
  if (weather === "heatwave") pixels.box(0, 0, SCENE_WIDTH, SCENE_HEIGHT, "#ff9d3c1f");
  if (weather === "cold") pixels.box(0, 0, SCENE_WIDTH, SCENE_HEIGHT, "#8fb8ff1f");
}

export function paintScene(canvas: CanvasRenderingContext2D, picture: Picture, frame = 0): void {
  // Each layer has its own dice, so that the weather never moves a building.
  const layer = (name: string) =>
    new Pixels(canvas, seededRandom(`${picture.spot}/${name}`), picture.phase === 2);
  sky(layer("sky"), picture);
  PLACES[picture.scene](layer("place"));
  passersBy(layer("walkers"), frame);
  street(layer("street"));
  people(layer("people"), picture, frame);
  fallingWeather(layer("weather"), picture.weather, frame);
}
