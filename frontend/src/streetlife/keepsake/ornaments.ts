/** What a theme draws around the picture and behind the words. */

import { seededRandom } from "../../shell/random";
import { Pixels } from "../scene/pixels";
import type { Theme } from "./themes";

// Ornaments are pixel art too, at this many to one.
const PIXEL = 4;
const LANTERN = ["  d", " ddd", "rrrrr", "ryyyr", "ryyyr", "rrrrr", " ddd", "  r", "  r"];

type Ornament = (pixels: Pixels, width: number, height: number, accent: string) => void;

function border(pixels: Pixels, width: number, height: number, inset: number, color: string): void {
  for (const y of [inset, height - inset - 1]) pixels.box(inset, y, width - 2 * inset, 1, color);
  for (const x of [inset, width - inset - 1]) pixels.box(x, inset, 1, height - 2 * inset, color);
}

const ORNAMENTS: Record<NonNullable<Theme["ornament"]>, Ornament> = {
  sunrise(pixels, width, height) {
    for (const radius of [96, 72, 48, 26]) pixels.disc(width - 40, height, radius, "#ffb36b22");
  },
  rain(pixels, width, height, accent) {
    for (let drop = 0; drop < (width * height) / 400; drop += 1) {
      pixels.box(pixels.between(0, width), pixels.between(0, height), 1, 5, `${accent}1c`);
    }
  },
  lanterns(pixels, width, height) {
    for (let x = 10; x < width - 8; x += 25) {
      const y = pixels.between(5, 9);
      pixels.box(x + 2, 3, 1, y - 3, "#8a3a2a");
      pixels.disc(x + 2, y + 4, 8, "#ffb45c22");
      pixels.sprite(x, y, LANTERN, { d: "#8a3a2a", r: "#e8503f", y: "#ffd58a" });
    }
    border(pixels, width, height, 3, "#e8503f");
  },
  rules(pixels, width, height, accent) {
    for (let y = 6; y < height; y += 6) pixels.box(0, y, width, 1, "#6f8fc414");
    pixels.box(8, 0, 1, height, `${accent}66`);
    for (let y = 10; y < height; y += 18) pixels.disc(3, y, 2, "#3a3550");
  },
  stars(pixels, width, height, accent) {
    for (let star = 0; star < (width * height) / 350; star += 1) {
      const [x, y] = [pixels.between(0, width), pixels.between(0, height)];
      const isAtEdge = x < 9 || x > width - 9 || y > height - 7;
      if (isAtEdge) pixels.sprite(x, y, [" x", "xxx", " x"], { x: accent });
      else pixels.box(x, y, 1, 1, `${accent}38`);
    }
  },
  tubes(pixels, width, height, accent) {
    for (const inset of [2, 4]) border(pixels, width, height, inset, `${accent}44`);
    border(pixels, width, height, 3, accent);
    border(pixels, width, height, 6, "#3df5ff");
  },
  frame(pixels, width, height, accent) {
    for (const inset of [2, 3, 6]) border(pixels, width, height, inset, accent);
    for (const x of [6, width - 7]) {
      for (const y of [6, height - 7]) pixels.disc(x, y, 2, accent);
    }
  },
};

export function decorate(canvas: CanvasRenderingContext2D, theme: Theme, size: readonly number[]) {
  if (!theme.ornament) return;
  const [width, height] = size.map((side) => Math.round(side / PIXEL));
  canvas.save();
  canvas.scale(PIXEL, PIXEL);
  const pixels = new Pixels(canvas, seededRandom(theme.ornament), false);
  ORNAMENTS[theme.ornament](pixels, width, height, theme.accent);
  canvas.restore();
}
