import { clamp, range } from "../../games/engine/exact";
import type { Pen } from "../../games/engine/Pen";
import { INK } from "./sprite";

const HEART = "M0 8C-13-1-7-12 0-5C7-12 13-1 0 8z";

export function hearts(pen: Pen, x: number, y: number, left: number, most: number): void {
  for (const index of range(most)) {
    pen.at({ x: x + index * 20, y }, () => {
      pen.curve(HEART, INK, 3);
      pen.shape(HEART, index < left ? "#ff5470" : "#5a5178");
    });
  }
}

/** A bar whose middle is at x. */
export function gauge(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  share: number,
  color: string,
  height = 4,
): void {
  pen.box(x - width / 2 - 1, y - 1, width + 2, height + 2, "#120d24cc", height);
  if (share > 0) pen.box(x - width / 2, y, width * clamp(share, 0, 1), height, color, height);
}

/** Words across the stage, which fade as `ticksLeft` runs out. */
export function banner(pen: Pen, ticksLeft: number, title: string, detail = "", y = 130): void {
  if (ticksLeft <= 0) return;
  pen.at({ x: 180, y, opacity: ticksLeft / 10 }, () => {
    pen.text(title, 0, 0, "#ffe27a", { size: 28, outline: INK });
    pen.text(detail, 0, 28, "#fff", { size: 15, outline: INK });
  });
}
