import { length, type Point } from "../engine/exact";
import type { Input } from "../engine/rules";

/** The longest pull that counts, in pixels. */
export const FULL_PULL = 130;
// Anything shorter is a tap, or a change of mind.
const LEAST_PULL = 10;

/** Drag back from anywhere and let go, so the finger need never cover the ball. */
export interface Slingshot {
  anchor: Point | null;
  /** Where the shot would go; its length is the power, up to 1. */
  aim: Point | null;
}

/** Follows the drag, and gives the shot on the tick that it is let go. */
export function pull(sling: Slingshot, input: Input): Point | null {
  if (!input.held("touch")) {
    const shot = sling.aim;
    sling.anchor = sling.aim = null;
    return shot;
  }
  sling.anchor ??= { x: input.x, y: input.y };
  const [x, y] = [sling.anchor.x - input.x, sling.anchor.y - input.y];
  const reach = Math.max(length(x, y), FULL_PULL);
  sling.aim = length(x, y) < LEAST_PULL ? null : { x: x / reach, y: y / reach };
  return null;
}
