import type { Point } from "./board";

export interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Which target a tap meant: the closest, if it is within `reach`. */
export function nearest(targets: Bounds[], { x, y }: Point, reach: number): number | undefined {
  const gaps = targets.map(({ left, right, top, bottom }) =>
    Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)),
  );
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : undefined;
}
