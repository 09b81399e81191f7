/** The people of the heist and party games. Each is drawn round the origin. */

import { range } from "../engine/exact";
import type { Pen } from "../engine/Pen";

export interface Look {
  skin: string;
  hair: string;
  style: number;
}
export type Mood = "happy" | "sad" | "singing";

const INK = "#241a2b";
const HAIRSTYLES = [
  "M-20-2C-44-44 44-44 20-2Q16-14 0-14Q-16-14-20-2",
  "M-21 0C-26-32 26-32 21 0Q12-6 8-15Q-6-6-21 0",
  "M-20-3Q-20-21-7-22C-18-42 18-42 7-22Q20-21 20-3Q0-22-20-3",
  "M-25 22C-36-38 36-38 25 22H17Q21-8 0-14Q-21-8-17 22",
];

export const LOOKS: Look[] = [
  { skin: "#9a6038", hair: "#2a1a17", style: 0 },
  { skin: "#f2c39b", hair: "#c2562a", style: 1 },
  { skin: "#7d4a2c", hair: "#e8467c", style: 2 },
  { skin: "#d99c66", hair: "#2d2547", style: 3 },
];

/** A head of radius 20. */
export function head(pen: Pen, look: Look, mood: Mood = "happy"): void {
  pen.oval(0, 2, 23, 5, look.skin);
  pen.disc(0, 0, 20, look.skin);
  pen.shape(HAIRSTYLES[look.style], look.hair);
  eyes(pen);
  if (mood === "singing") pen.oval(0, 11, 5, 6, "#5c1426");
  else if (mood === "happy") pen.shape("M-8 8H8Q6 16 0 16Q-6 16-8 8", "#fff");
  else pen.curve("M-6 13Q0 7 6 13", INK, 2.5);
}

function eyes(pen: Pen): void {
  for (const x of [-7, 7]) {
    pen.disc(x, -1, 4, "#fff");
    pen.disc(x, -1, 2.2, INK);
  }
}

/** About 44 pixels tall. `stride` swings the feet. */
export function burglar(pen: Pen, stride = 0): void {
  const swing = Math.sin(stride) * 3;
  pen.oval(0, 20, 14, 4, "#00000044");
  pen.oval(-6, 17 + swing, 5, 4, INK);
  pen.oval(6, 17 - swing, 5, 4, INK);
  pen.disc(12, 0, 9, "#d9b273");
  pen.box(-10, -4, 20, 20, "#f7f3ea", 7);
  pen.curve("M-9 3H9M-9 10H9", INK, 3);
  pen.at({ y: -11, scale: 0.58 }, () => {
    pen.disc(0, 0, 20, "#c98a58");
    pen.shape("M-21-8C-20-34 20-34 21-8z", "#e8463c");
    pen.box(-21, -7, 42, 12, INK, 6);
    eyes(pen);
    pen.curve("M-5 11Q2 15 8 9", INK, 2.5);
  });
}

/** A row of bobbing silhouettes. */
export function audience(pen: Pen, y: number, color: string, tick: number): void {
  for (const seat of range(9)) {
    pen.at({ x: seat * 44 + 4, y: y + Math.sin(tick / 5 + seat * 2) * 4 }, () => {
      pen.disc(0, 0, 13, color);
      pen.box(-20, 11, 40, 70, color, 14);
      if (seat % 3 === 1) pen.line([16, 20, 25, -16], color, 8);
    });
  }
}
