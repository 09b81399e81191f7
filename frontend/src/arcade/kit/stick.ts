/** A joystick that appears wherever the thumb lands. The arrow keys push it too. */

import { length, type Point } from "../../games/engine/exact";
import type { Input } from "../../games/engine/rules";

export const STICK_REACH = 28;
const DEAD_ZONE = 4;

/** x and y are the push, whose length is at most 1. */
export interface Stick extends Point {
  base: Point | null;
}

export function newStick(): Stick {
  return { x: 0, y: 0, base: null };
}

export function readStick(stick: Stick, input: Input): void {
  if (!input.held("touch")) {
    const x = Number(input.held("right")) - Number(input.held("left"));
    const y = Number(input.held("down")) - Number(input.held("up"));
    const share = x && y ? Math.SQRT1_2 : 1;
    stick.base = null;
    stick.x = x * share;
    stick.y = y * share;
    return;
  }
  stick.base ??= { x: input.x, y: input.y };
  const x = input.x - stick.base.x;
  const y = input.y - stick.base.y;
  const pull = length(x, y);
  stick.x = pull < DEAD_ZONE ? 0 : x / Math.max(pull, STICK_REACH);
  stick.y = pull < DEAD_ZONE ? 0 : y / Math.max(pull, STICK_REACH);
  // The base follows a long drag, so that turning round never takes a long way back.
  if (pull > STICK_REACH) {
    stick.base.x = input.x - stick.x * STICK_REACH;
    stick.base.y = input.y - stick.y * STICK_REACH;
  }
}
