/** Geometry for rules. Engines disagree about `Math.sin` and its kin, so these use only + - * /. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const TURN = 2 * Math.PI;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Point, to: Point): number {
  return length(to.x - from.x, to.y - from.y);
}

/** Whether a point is in a box, which is given by its top left corner. */
export function inside(point: Point, box: Box): boolean {
  const [across, down] = [point.x - box.x, point.y - box.y];
  return across >= 0 && across < box.width && down >= 0 && down < box.height;
}

/** The same angle, from -π to π. */
export function wrapped(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

/** Within 0.000004 of the true value. */
export function sin(angle: number): number {
  let x = wrapped(angle);
  if (Math.abs(x) > Math.PI / 2) x = Math.sign(x) * Math.PI - x;
  const square = x * x;
  return x * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))));
}

export function cos(angle: number): number {
  return sin(angle + Math.PI / 2);
}

/** The direction of (x, y) from the x axis, within 0.002 radians. */
export function angleOf(x: number, y: number): number {
  const [wide, tall] = [Math.abs(x), Math.abs(y)];
  if (wide === 0 && tall === 0) return 0;
  const slope = Math.min(wide, tall) / Math.max(wide, tall);
  let angle = slope * (Math.PI / 4 + (1 - slope) * (0.2447 + 0.0663 * slope));
  if (tall > wide) angle = Math.PI / 2 - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
