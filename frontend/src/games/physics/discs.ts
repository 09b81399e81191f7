import { length, type Point } from "../engine/exact";

/** A ball, pin or stone seen from above, with its speed in pixels a step. */
export interface Disc extends Point {
  vx: number;
  vy: number;
}

const STILL = 0.04;

export function resting(x: number, y: number): Disc {
  return { x, y, vx: 0, vy: 0 };
}

export function isMoving(disc: Disc): boolean {
  return disc.vx !== 0 || disc.vy !== 0;
}

/** One step. Left alone, a disc travels its speed divided by `drag`. */
export function glide(disc: Disc, drag: number): void {
  disc.x += disc.vx;
  disc.y += disc.vy;
  disc.vx *= 1 - drag;
  disc.vy *= 1 - drag;
  if (Math.abs(disc.vx) + Math.abs(disc.vy) < STILL) disc.vx = disc.vy = 0;
}

/** Bounces two discs whose middles are within `apart`. `heft` is how many of `other` weigh `one`. */
export function collide(one: Disc, other: Disc, apart: number, heft = 1): boolean {
  const across = other.x - one.x;
  const down = other.y - one.y;
  if (one === other || across * across + down * down >= apart * apart) return false;
  const gap = length(across, down) || 1;
  const closing = ((one.vx - other.vx) * across + (one.vy - other.vy) * down) / gap;
  if (closing <= 0) return false;
  const push = (1.94 * closing) / (heft + 1) / gap;
  one.vx -= push * across;
  one.vy -= push * down;
  other.vx += push * heft * across;
  other.vy += push * heft * down;
  return true;
}
