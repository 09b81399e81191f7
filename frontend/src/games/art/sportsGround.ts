import { length, type Point, range } from "../engine/exact";
import type { Pen } from "../engine/Pen";
import { FULL_PULL, type Slingshot } from "../physics/slingshot";

const FACES = ["#8d5a3b", "#f0c29b", "#5e3b26", "#c98d5f"];

/** Rows of bobbing fans, each row 22 tall. */
export function crowd(pen: Pen, top: number, rows: number, tick: number, shirts: string[]): void {
  pen.box(0, top, 360, rows * 22 + 6, "#252c4d");
  for (const row of range(rows)) {
    for (const seat of range(16)) {
      const x = seat * 24 + (row % 2) * 12 - 4;
      const y = top + row * 22 + 10 + Math.sin(tick / 5 + seat * 2.3 + row) * 1.6;
      pen.box(x - 9, y + 4, 18, 13, shirts[(seat * seat + row * 5 + seat) % shirts.length], 5);
      pen.disc(x, y, 5.5, FACES[(seat * 3 + row) % FACES.length]);
    }
  }
}

export function football(pen: Pen, { x, y }: Point, radius: number, turn: number): void {
  pen.at({ x, y, turn, scale: radius / 20 }, () => {
    pen.disc(0, 0, 21, "#22263a");
    pen.disc(0, 0, 20, "#fff");
    pen.shape("M0-8l7.6 5.5l-2.9 9h-9.4l-2.9-9z", "#22263a");
    for (const patch of range(5)) {
      pen.at({ turn: patch * 1.257 }, () => pen.shape("M-1-7v-7l-6-5q7-3 14 0l-6 5v7z", "#22263a"));
    }
  });
}

/** A line of advice, or a reading, on a dark strip. */
export function caption(pen: Pen, words: string, y: number): void {
  const width = words.length * 8 + 28;
  pen.box(180 - width / 2, y - 15, width, 30, "#181c30bb", 15);
  pen.text(words, 180, y + 1, "#fff", { size: 15 });
}

/** The band between the finger and where it first touched, with the power round it. */
export function slingBand(pen: Pen, { anchor, aim }: Slingshot): void {
  if (!anchor || !aim) return;
  const { x, y } = anchor;
  pen.line([x, y, x - aim.x * FULL_PULL, y - aim.y * FULL_PULL], "#22263a33", 5);
  pen.ring(x, y, 14, "#22263a55", 7);
  pen.ring(x, y, 14, "#ffd23f", 4, 0, 2 * Math.PI * length(aim.x, aim.y));
}

export function dottedLine(pen: Pen, from: Point, across: number, down: number, color: string) {
  const dots = Math.ceil(length(across, down) / 12);
  for (const dot of range(dots)) {
    pen.disc(from.x + (across * (dot + 1)) / dots, from.y + (down * (dot + 1)) / dots, 2.5, color);
  }
}
