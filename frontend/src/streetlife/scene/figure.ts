/** The person whose life it is, their dog, and what lies around them. */

import { seededRandom } from "../../shell/random";
import type { Person, Picture } from "./picture";
import type { Pixels } from "./pixels";

const SKINS = ["#f0c9a4", "#e3b48a", "#cf9a6c", "#b57a4e", "#8a5636", "#6b432c"];
/** The part of `SKINS` that most people from a city fall in. Elsewhere it is all of it. */
const SKINS_OF: Record<string, [number, number]> = {
  bangkok: [1, 3],
  tokyo: [0, 1],
  mumbai: [2, 4],
  lagos: [4, 5],
  dhaka: [2, 4],
  manila: [1, 3],
  cairo: [1, 3],
  nairobi: [4, 5],
  mexico_city: [1, 3],
  berlin: [0, 2],
  moscow: [0, 1],
};
const COATS = ["#c9674f", "#5b8fa8", "#7f9a5c", "#d1a14f", "#9a6aa0", "#4f9a8f"];
const INK = "#241c26";
const GREY_FROM_AGE = 55;

const HEADS = [
  ["   hhhh", "  hhhhhh", "  hhsses", "  hsssss", "   ssss"],
  ["   hhhh", "  hhhhhh", " hhhsses", " hhsssss", " hhssss"],
  ["   kkkk", "  kkkkkk", "  hhsses", "  hsssss", "   ssss"],
  ["   kkkk", "  kkkkkkkk", "  hhsses", "  hsssss", "   ssss"],
];
const SITTING = [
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
const WALKING = [
  " gccccc",
  "ggcccccc",
  "ggccdccc",
  "ggccdccc",
  "ggccdccc",
  " gccsccc",
  "  cccccc",
  "  tttttt",
  "  ttt ttt",
  "  tt   tt",
  " ttt   tt",
  " tt    tt",
  " bbb   bbb",
];
const ASLEEP = [
  "       kkkkkkk",
  " hhs kkkkkkkkkkkk",
  "hhssskkkkkkkkkkkkkkk",
  "hhssskdkkkdkkkdkkkkk",
  "gggggkkkkkkkkkkkkkkkbb",
];
const DOG = ["      o o", "      ooo", "      oeon", " oooooooo", " ooooooo", " o o  o o"];
const DOG_ASLEEP = ["   ooo  o o", " oooooooooo", "oooooooooon"];
const UMBRELLA = ["     uuuuuu", "  uuuuuuuuuuuu", " uuuuuuuuuuuuuu", "u  u   b   u  u"];

const THINGS = {
  w: "#efe6d8",
  n: "#8a5a3c",
  o: "#d99a4e",
  r: "#d9605a",
  a: "#7fc4d9",
  v: "#7fae7a",
  y: "#ffd58a",
  x: INK,
};
const CUP = ["wyw", "www", "www"];
const BOOK = ["www www", "wwwxwww", "rrrrrrr"];
const BOWL = ["  w w", "   w", " wwww", "aaaaaa", " aaaa"];
const BOTTLE = [" w", " a", "aaa", "www", "aaa"];
/** By action. */
const BESIDE: Record<string, string[]> = {
  busk: ["  x", "  n", "  n", "  n", " ooo", " oxo", "  o", "ooooo", "ooooo", " ooo"],
  recycle: ["  a v a", " wwwwww", "wwwwwwww", "wwawwvww", "wwwwwwww", " wwwwww"],
  carry_loads: [" vrvor", "nnnnnnn", "n n n n", "nnnnnnn"],
  labour: [" yyy", "yyyyy", "yyyyyyy"],
  chalk: ["  rr aaa yy", "rryyaavvyyrr", " vv  aa  rr"],
  fish: ["      n", "     n w", "    n  w", "   n   w", "  n    a", " n     a", "n"],
  read: BOOK,
  write: BOOK,
  teach: BOOK,
  buy_meal: BOWL,
  charity_meal: BOWL,
  share_meal: BOWL,
  buy_water: BOTTLE,
  find_water: BOTTLE,
};

function looks({ from, name, age }: Person) {
  const luck = seededRandom(`${from}/${name}`);
  const between = (low: number, high: number) => low + Math.floor(luck() * (high - low + 1));
  const coat = between(0, COATS.length - 1);
  const colors = {
    s: SKINS[between(...(SKINS_OF[from] ?? [0, 5]))],
    c: COATS[coat],
    k: COATS[(coat + 2) % COATS.length],
    h: age >= GREY_FROM_AGE ? "#c4bfc9" : ["#241c26", "#3d2a24"][name % 2],
    d: "#00000055",
    t: "#3f4668",
    g: "#4f6b5c",
    e: INK,
    b: INK,
  };
  return { colors, head: HEADS[between(0, HEADS.length - 1)] };
}

export function sitting(pixels: Pixels, x: number, y: number, person: Person, breath = 0): void {
  const { colors, head } = looks(person);
  // Shading is see-through, so the coat goes under it first.
  pixels.sprite(x, y + 5, SITTING, { d: colors.c });
  pixels.sprite(x, y + 5, SITTING, colors);
  pixels.sprite(x, y + breath, head, colors);
}

function dogAt(pixels: Pixels, x: number, frame: number, isAsleep: boolean): void {
  const colors = { o: "#c48c58", e: INK, n: INK };
  pixels.sprite(x, isAsleep ? 70 : 67, isAsleep ? DOG_ASLEEP : DOG, colors);
  if (!isAsleep) pixels.box(x, 68 + (frame % 2), 1, 2, colors.o);
}

function leaving(pixels: Pixels, person: Person): void {
  const { colors, head } = looks(person);
  pixels.box(76, 73, 24, 1, "#00000030");
  pixels.sprite(90, 60, WALKING, { d: colors.c });
  pixels.sprite(90, 55, [...head, ...WALKING], colors);
}

function candle(pixels: Pixels, frame: number): void {
  pixels.disc(50, 66, 7, "#ffc9701c");
  pixels.disc(50, 66, 4, "#ffc97030");
  pixels.sprite(49, 64, [frame % 4 ? " y" : "y", " o", "www", "www", "www", "www", "www"], THINGS);
  pixels.sprite(40, 68, ["r y", "wrvvvv", "y vv  v"], THINGS);
}

function atRest(pixels: Pixels, picture: Picture, person: Person, frame: number): void {
  const { colors } = looks(person);
  if (picture.phase === 2 && picture.doing?.startsWith("sleep")) {
    pixels.sprite(39, 66, ASLEEP, { d: colors.k });
    pixels.sprite(39, 66, ASLEEP, colors);
    return;
  }
  pixels.box(36, 64, 5, 7, colors.g);
  if (picture.weather === "rain" || picture.weather === "storm") {
    pixels.box(48, 54, 1, 12, INK);
    pixels.sprite(39, 50, UMBRELLA, { u: colors.k });
  }
  sitting(pixels, 40, 57, person, frame % 12 < 6 ? 0 : 1);
  const thing = BESIDE[picture.doing ?? ""] ?? CUP;
  pixels.sprite(56, 73 - thing.length, thing, THINGS);
}

export function figure(pixels: Pixels, picture: Picture, frame: number): void {
  const { person, fate, dog, phase } = picture;
  pixels.box(38, 71, 24, 2, "#b8926a");
  if (fate === "died") candle(pixels, frame);
  else if (fate === "escaped" && person) leaving(pixels, person);
  else if (!fate && person) atRest(pixels, picture, person, frame);
  if (dog) dogAt(pixels, fate === "escaped" ? 78 : 24, frame, phase === 2);
}
