import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";

/** Each animal is drawn round the origin, facing right. */

function legs(pen: Pen, color: string, width: number, stride: number, hips = [-15, 13]): void {
  for (const x of hips) pen.line([x - stride, 28, x, 6, x + stride, 28], color, width);
}

function elephant(pen: Pen, stride: number): void {
  legs(pen, "#7b8496", 11, stride * 0.7);
  pen.oval(-2, -4, 28, 21, "#939db0");
  pen.disc(24, -11, 15, "#939db0");
  pen.curve("M34-9q10 14 4 26q2 5 7 2", "#939db0", 7);
  pen.oval(14, -9, 10, 15, "#7b8496");
  pen.curve("M30-1q5 6 14 2", "#fff", 3);
  pen.disc(29, -15, 2, "#222");
}

function giraffe(pen: Pen, stride: number): void {
  legs(pen, "#e0a23c", 4, stride, [-12, 10]);
  pen.oval(-1, 2, 18, 10, "#f7c552");
  pen.line([10, 0, 20, -36, 30, -33], "#f7c552", 9);
  pen.curve("M17-40l-2-7M22-40v-7", "#8a4f22", 2.5);
  pen.curve("M-10 0h1M-1 5h1M4-3h1M13-12h.1M16-23h.1", "#a8622a", 5.5);
  pen.disc(23, -36, 1.6, "#222");
}

function zebra(pen: Pen, stride: number): void {
  legs(pen, "#f5f2ea", 5, stride);
  pen.oval(-1, 0, 23, 13, "#fff");
  pen.line([14, -3, 23, -19, 33, -11], "#fff", 11);
  pen.curve(
    "M-15-8v15M-7-11v20M1-11v21M9-10l2 16M11-11l9-15M17-10l5 3M-23-3l-6 12M34-10h1",
    "#26242e",
    3.5,
  );
  pen.disc(26, -18, 1.7, "#222");
}

function lion(pen: Pen, stride: number): void {
  legs(pen, "#cf8636", 7, stride);
  pen.curve("M-22 2q-14 0-12-16", "#cf8636", 3);
  pen.disc(-34, -15, 4, "#7a3a18");
  pen.oval(-2, 4, 23, 12, "#e39c45");
  for (const tuft of range(8))
    pen.disc(19 + Math.cos(tuft * 0.785) * 12, -7 + Math.sin(tuft * 0.785) * 12, 7, "#8f431b");
  pen.disc(20, -7, 11, "#f0b35f");
  pen.curve("M16-10h.1M25-10h.1M19-4h3", "#33190a", 3.5);
}

function ostrich(pen: Pen, stride: number): void {
  legs(pen, "#e8918a", 3, stride * 1.7, [0]);
  pen.oval(-19, -7, 9, 7, "#fff");
  pen.oval(-2, -2, 17, 12, "#2e2a38");
  pen.curve("M11-5q9-4 7-26", "#f2aaa0", 4);
  pen.disc(19, -32, 5, "#f2aaa0");
  pen.shape("M23-35l9 4l-9 2z", "#e8762b");
  pen.disc(20, -33, 1.5, "#222");
}

export const ANIMALS = [elephant, giraffe, zebra, lion, ostrich];
