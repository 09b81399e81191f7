/** Scenery for the games on and under water. */

import { range } from "../engine/exact";
import type { Pen } from "../engine/Pen";

export function clouds(pen: Pen, y: number, drift: number, color = "#ffffffcc"): void {
  for (const cloud of range(3)) {
    const x = 420 - ((cloud * 170 + 90 + drift) % 490);
    pen.at({ x, y: y + cloud * 19, scale: 1 - cloud * 0.2 }, () => {
      pen.shape("M-50 10q0-14 18-13q8-22 30-12q20-8 26 12q24-2 26 13z", color);
    });
  }
}

/** Water seen from the side, from a wavy surface down to the foot of the stage. */
export function swell(pen: Pen, y: number, phase: number, ...colors: string[]): void {
  const surface = range(25).flatMap((step) => [step * 15, y + Math.sin(step * 0.7 + phase) * 3]);
  pen.polygon([...surface, 360, 540, 0, 540], pen.fade(y, 540, ...colors));
  pen.line(surface, "#ffffff88", 2);
}

/** Wavelets between two heights, carried down by `flow` pixels. */
export function ripples(pen: Pen, top: number, bottom: number, flow: number, drift = 0): void {
  for (const wavelet of range(22)) {
    const x = 380 - ((wavelet * 151 + drift) % 400);
    const y = top + ((wavelet * wavelet * 37 + flow) % (bottom - top));
    pen.at({ x, y }, () => pen.curve("M-10 0q5 4 10 0q5 4 10 0", "#ffffff38", 2));
  }
}

/** About 50 pixels long, facing right. */
export function fish(pen: Pen, color: string, wag: number): void {
  pen.polygon([-14, 0, -29, -10 + wag, -25, wag, -29, 10 + wag], color);
  pen.shape("M-8-8q8-14 17-1z", color);
  pen.oval(0, 0, 20, 11, color);
  pen.shape("M-17 3q18 15 35 0q-16 5-35 0", "#ffffff88");
  pen.curve("M-6-7q3 5 0 9M1-8q3 5 0 10", "#00000030", 2);
  pen.disc(11, -3, 3.4, "#fff");
  pen.disc(12, -3, 1.8, "#14203a");
}

export function weeds(pen: Pen, y: number, color: string, tick: number): void {
  for (const frond of range(10)) {
    const pose = { x: frond * 39 + 6, y, scale: 0.6 + (frond % 3) * 0.25 };
    pen.at({ ...pose, turn: Math.sin(tick / 20 + frond) * 0.15 }, () => {
      pen.shape("M-4 0q-10-20 0-36q8-14 2-30q16 16 6 34q-6 14 2 32z", color);
    });
  }
}

export function bubbles(pen: Pen, x: number, y: number, rise: number, tick: number): void {
  for (const bubble of range(5)) {
    const share = (tick / 40 + bubble / 5) % 1;
    pen.ring(
      x + Math.sin(bubble * 2 + tick / 7) * 7,
      y - share * rise,
      1 + share * 4,
      "#ffffff88",
      1.5,
    );
  }
}

/** Stands on the origin, about 90 pixels tall. */
export function palm(pen: Pen, trunk: string, leaf: string): void {
  pen.curve("M0 0Q-2-40 10-76", trunk, 7);
  for (const turn of [-2.9, -2.2, -1.4, -0.6, 0.1]) {
    pen.at({ x: 10, y: -76, turn }, () => pen.shape("M0 0q20-14 42 4q-22-2-42-4", leaf));
  }
}
