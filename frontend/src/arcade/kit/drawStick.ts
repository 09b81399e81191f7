import type { Pen } from "../../games/engine/Pen";
import { STICK_REACH, type Stick } from "./stick";

export function drawStick(pen: Pen, { base, x, y }: Stick): void {
  if (!base) return;
  pen.ring(base.x, base.y, STICK_REACH + 8, "#ffffff44", 3);
  pen.disc(base.x + x * STICK_REACH, base.y + y * STICK_REACH, 14, "#ffffff55");
}
