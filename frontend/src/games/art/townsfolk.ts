import type { Pen } from "../engine/Pen";
import { head, LOOKS, type Mood } from "./folk";

const CLOTHES = ["#e8543f", "#2f8fd0", "#f2a81d", "#8a56d0", "#2fa37a"];

/** Head and shoulders, with the head on the origin. Each number gives a different person. */
export function neighbour(pen: Pen, who: number, mood: Mood = "happy"): void {
  pen.shape("M-26 52V38q0-20 26-20t26 20v14z", CLOTHES[who % CLOTHES.length]);
  pen.curve("M-10 22l10 12l10-12", "#fff9", 3);
  head(pen, LOOKS[who % LOOKS.length], mood);
}

/** A ring that empties, and reddens, as time runs out. */
export function countdown(pen: Pen, x: number, y: number, radius: number, left: number): void {
  const [top, color] = [-Math.PI / 2, left < 0.35 ? "#ff4545" : "#ffd23f"];
  pen.ring(x, y, radius, "#181c3066", 7);
  pen.ring(x, y, radius, color, 4, top, top + 2 * Math.PI * Math.max(0, left));
}
