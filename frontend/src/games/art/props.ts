/** Scenery and gauges for the heist and party games. */

import { type Box, clamp, range } from "../engine/exact";
import type { Pen } from "../engine/Pen";

export function bricks(pen: Pen, mortar: string, brick: string): void {
  pen.backdrop(mortar);
  for (const row of range(18)) {
    for (const column of range(6))
      pen.box(column * 72 - (row % 2) * 36, row * 30, 69, 27, brick, 3);
  }
}

/** A sheet of metal, screwed down at the corners. */
export function plate(pen: Pen, { x, y, width, height }: Box, light: string, dark: string): void {
  pen.box(x, y + 6, width, height, "#00000055", 16);
  pen.box(x, y, width, height, pen.fade(y, y + height, light, dark), 16);
  for (const across of [x + 13, x + width - 13]) {
    for (const down of [y + 13, y + height - 13]) {
      pen.disc(across, down, 4.5, "#ffffff77");
      pen.line([across - 2, down + 2, across + 2, down - 2], "#00000088", 1.5);
    }
  }
}

/** A bar across the middle of the stage. */
export function meter(pen: Pen, y: number, share: number, color: string, label = ""): void {
  pen.box(70, y - 11, 220, 22, "#161226cc", 11);
  if (share > 0) pen.box(73, y - 8, 214 * clamp(share, 0, 1), 16, color, 8);
  pen.text(label, 180, y + 1, "#fff", { size: 13, outline: "#161226" });
}

export function caption(pen: Pen, words: string, y: number, color = "#ffffff"): void {
  pen.text(words, 180, y, color, { size: 18, outline: "#161226" });
}

export function gem(pen: Pen, x: number, y: number, color: string, scale = 1): void {
  pen.at({ x, y, scale }, () => {
    pen.shape("M-12-3l6-7h12l6 7l-12 15z", color);
    pen.shape("M-12-3l6-7l2 7l4-7l4 7l2-7l6 7H4L0 12L-4-3z", "#ffffff77");
  });
}

export function bunting(pen: Pen, y: number, colors: string[], tick: number): void {
  for (const flag of range(12)) {
    const pose = { x: 15 + flag * 30, y: y + Math.sin((flag + 0.5) * 0.262) * 22 };
    pen.at({ ...pose, turn: (5.5 - flag) * 0.035 }, () => {
      pen.polygon([-15, 0, 15, 0, Math.sin(tick / 9 + flag) * 3, 26], colors[flag % colors.length]);
    });
  }
}

/** Swinging beams. Each colour is six hex digits after a #. */
export function spotlights(pen: Pen, colors: string[], tick: number): void {
  for (const [lamp, color] of colors.entries()) {
    const x = ((lamp + 0.5) * 360) / colors.length;
    pen.at({ x, turn: Math.sin(tick / 30 + lamp * 2) * 0.45 }, () => {
      pen.shape("M-6-10H6L70 460H-70z", pen.fade(0, 460, `${color}77`, `${color}00`));
    });
  }
}
