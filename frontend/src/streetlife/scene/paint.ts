import { seededRandom } from "../../shell/random";
import type { Weather } from "../engine/vocabulary";
import { figure } from "./figure";
import { landmark } from "./landmarks";
import type { Picture } from "./picture";
import { GROUND, Pixels, SCENE_HEIGHT, SCENE_WIDTH } from "./pixels";
import { PLACES } from "./places";
import { passersBy, vehicle } from "./traffic";

/** From the top of the sky down, and last the haze that the skyline stands in. */
const SKIES = [
  ["#6d6aa8", "#9a7fb3", "#d597a8", "#f5b99a", "#fbd9a5", "#7d6a9c"],
  ["#4b4590", "#83559a", "#c4638c", "#ee8a70", "#f8b968", "#5f4480"],
  ["#15143a", "#1d1b4a", "#29255e", "#3a3070", "#54407c", "#463c80"],
];
const GREY_SKY = ["#55567c", "#686689", "#7f7896", "#978aa0", "#b09ca6", "#565273"];
const BUNTING = ["#ff8f7a", "#ffd56f", "#7fe0cf", "#ff8fc4"];

function sky(pixels: Pixels, { city, phase, weather }: Picture, frame: number): void {
  const isOpen = weather === "clear" || weather === "heatwave" || weather === "cold";
  const colors = isOpen || phase === 2 ? SKIES[phase] : GREY_SKY;
  for (const [band, color] of colors.slice(0, -1).entries()) {
    pixels.box(0, band * 11, SCENE_WIDTH, 20, color);
    for (let x = 0; x < SCENE_WIDTH; x += 2) pixels.box(x, band * 11 - 1, 1, 1, color);
  }
  for (let star = 0; star < 26; star += 1) {
    const [x, y] = [pixels.between(0, SCENE_WIDTH), pixels.between(0, 34)];
    if (isOpen && phase === 2 && (frame + star) % 17) pixels.box(x, y, 1, 1, "#d9d4ff");
  }
  const [x, radius] = [[62, 146, 140][phase], weather === "heatwave" && phase < 2 ? 8 : 5];
  if (isOpen) pixels.disc(x, 11, radius, "#fff0c9");
  for (let cloud = 0; cloud < 7; cloud += 1) {
    const left = ((pixels.between(0, 200) + frame / 6) % 200) - 30;
    const [top, width] = [pixels.between(3, 22), pixels.between(14, 28)];
    if (isOpen && cloud > 1) continue;
    pixels.box(left, top, width, 2, "#ffffff1f");
    pixels.box(left + 4, top - 2, width - 10, 2, "#ffffff1f");
  }
  landmark(pixels, city, pixels.between(20, 30), 43, colors[5]);
  for (let left = 0; left < SCENE_WIDTH; left += 9) {
    const height = pixels.between(18, 27);
    pixels.box(left, GROUND - height, 9, height, colors[5]);
  }
}

function pavement(pixels: Pixels): void {
  pixels.box(0, GROUND, SCENE_WIDTH, 5, "#463c5c");
  pixels.box(0, 66, SCENE_WIDTH, 1, "#94849a");
  pixels.box(0, 67, SCENE_WIDTH, 13, "#6b5d78");
  for (let x = 6; x < SCENE_WIDTH; x += 18) {
    pixels.box(x, 67, 1, 7, "#5c5069");
    pixels.box(x + 9, 74, 1, 6, "#5c5069");
  }
  pixels.box(0, 74, SCENE_WIDTH, 1, "#5c5069");
}

function lamp(pixels: Pixels): void {
  if (pixels.isDark) {
    pixels.box(0, 0, SCENE_WIDTH, SCENE_HEIGHT, "#120f3050");
    pixels.gable(54, 77, 60, 42, "#ffd58a22");
    pixels.gable(54, 77, 36, 42, "#ffd58a14");
  }
  const head = [" dddddddddddddd", "ddddd          d", " yyy            d"];
  pixels.sprite(52, 34, head, { d: "#241d38", y: "#ffe3a1" });
  pixels.box(68, 36, 1, 34, "#241d38");
  pixels.box(67, 66, 3, 5, "#241d38");
}

function bunting(pixels: Pixels): void {
  for (let x = 0; x < SCENE_WIDTH; x += 1) {
    const y = 12 - ((x % 80) - 40) ** 2 / 170;
    pixels.box(x, y, 1, 1, "#241d38");
    if (x % 8 === 4) pixels.sprite(x - 1, y + 1, ["xxx", "xxx", " x"], { x: pixels.pick(BUNTING) });
  }
}

function fallingWeather(pixels: Pixels, weather: Weather, frame: number): void {
  const drops = { rain: 50, storm: 130, snow: 70 }[weather as string] ?? 0;
  for (let drop = 0; drop < drops; drop += 1) {
    const y = (pixels.between(0, 80) + frame * (weather === "snow" ? 1 : 9)) % SCENE_HEIGHT;
    const x = pixels.between(0, SCENE_WIDTH + 20) - y / 4;
    if (weather === "snow") pixels.box(x, y, 1, 1, "#ffffff");
    else pixels.box(x, y, 1, 3, "#c3d2f066");
  }
  for (let x = 0; weather === "snow" && x < SCENE_WIDTH; x += 8) {
    pixels.box(x, pixels.between(75, 77), 8, 5, "#d9dbef");
  }
  if (weather === "heatwave") pixels.box(0, 0, SCENE_WIDTH, SCENE_HEIGHT, "#ff9d3c1f");
  if (weather === "cold") pixels.box(0, 0, SCENE_WIDTH, SCENE_HEIGHT, "#8fb8ff1f");
}

export function paintScene(canvas: CanvasRenderingContext2D, picture: Picture, frame = 0): void {
  // Each layer has its own dice, so that the weather never moves a building.
  const layer = (name: string) =>
    new Pixels(canvas, seededRandom(`${picture.spot}/${name}`), picture.phase === 2);
  sky(layer("sky"), picture, frame);
  PLACES[picture.scene]?.(layer("place"), picture.city);
  pavement(layer("pavement"));
  if (!picture.fate) {
    passersBy(layer("walkers"), frame);
    vehicle(layer("vehicle"), picture.city, frame);
  }
  lamp(layer("lamp"));
  if (picture.festival) bunting(layer("bunting"));
  figure(layer("figure"), picture, frame);
  fallingWeather(layer("weather"), picture.weather, frame);
}
