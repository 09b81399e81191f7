/** What the stage draws over a game. */

import type { Point } from "../engine/exact";
import type { Pen } from "../engine/Pen";
import { HEIGHT, WIDTH } from "../engine/rules";

const INK = "#2c2446";

export function cursor(pen: Pen, { x, y }: Point): void {
  pen.ring(x, y, 9, INK, 6);
  pen.ring(x, y, 9, "#fff", 3);
}

/** Where the player of a recording was touching. */
export function fingertip(pen: Pen, { x, y }: Point): void {
  pen.disc(x, y, 17, "#ffffff55");
  pen.ring(x, y, 17, "#ffffffcc", 2);
}

export function keyCaps(pen: Pen, spots: Point[]): void {
  for (const [index, { x, y }] of spots.entries()) {
    pen.box(x - 9, y - 9, 18, 19, INK, 5);
    pen.box(x - 8, y - 8, 16, 15, "#fff", 4);
    pen.text(`${index + 1}`, x, y, INK, { size: 12 });
  }
}

export function banner(pen: Pen, words: string, opacity = 1): void {
  pen.at({ x: WIDTH / 2, y: HEIGHT * 0.42, opacity }, () => {
    pen.box(-WIDTH / 2, -38, WIDTH, 76, "#2c244688");
    pen.text(words, 0, 2, "#fff", { size: 48, outline: INK });
  });
}
