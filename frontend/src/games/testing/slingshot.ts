import type { Point } from "../engine/exact";
import type { Controls } from "../engine/run";
import { FULL_PULL, type Slingshot } from "../physics/slingshot";
import { rest, touch } from "./players";

/** The next move of a drag that plays the shot that `plan` gives. */
export function shoot(sling: Slingshot, tick: number, plan: () => Point): Controls {
  if (!sling.anchor) return touch(180, 270);
  if (sling.aim && tick % 30 === 0) return rest;
  const aim = sling.aim ?? plan();
  return touch(180 - aim.x * FULL_PULL, 270 - aim.y * FULL_PULL);
}
