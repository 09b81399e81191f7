/** Strips that follow a path: roads, kerbs, parapets and rails. */

import { range } from "../../games/engine/exact";
import type { Kit, Paint, Point } from "../kit/Kit";

/** A point for each share of the way, from 0 to 1. */
export type Path = (share: number) => Point;

const NUDGE = 0.001;

/** The point `right` tiles to the right of a path, and `up` above it. */
export function besidePath(path: Path, share: number, right: number, up = 0): Point {
  const [[x, y, z], behind, ahead] = [path(share), path(share - NUDGE), path(share + NUDGE)];
  const [alongX, alongZ] = [ahead[0] - behind[0], ahead[2] - behind[2]];
  const scale = right / Math.hypot(alongX, alongZ);
  return [x - alongZ * scale, y + up, z + alongX * scale];
}

export function stretchOf(path: Path, from: number, to: number): Path {
  return (share) => path(from + (to - from) * share);
}

/** A cross-section of [right, up] points, listed from left to right, swept along a path. */
export function sweep(
  kit: Kit,
  path: Path,
  pieces: number,
  section: readonly (readonly [number, number])[],
  paint: Paint,
): void {
  const ribs = range(pieces + 1).map((rib) =>
    section.map(([right, up]) => besidePath(path, rib / pieces, right, up)),
  );
  for (let rib = 0; rib < pieces; rib += 1) {
    const [near, far] = [ribs[rib], ribs[rib + 1]];
    for (let edge = 1; edge < section.length; edge += 1) {
      kit.face([near[edge - 1], near[edge], far[edge], far[edge - 1]], paint);
    }
  }
}

export function level(width: number, up: number, right = 0): [number, number][] {
  return [
    [right - width / 2, up],
    [right + width / 2, up],
  ];
}

/** The section of a wall or a deck, with two sides and a top. */
export function slab(width: number, from: number, to: number, right = 0): [number, number][] {
  return [[right - width / 2, from], ...level(width, to, right), [right + width / 2, from]];
}
