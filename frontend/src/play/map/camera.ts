/** The map's isometric camera: which part of the town is in view, and how large. */

import type { Spot } from "../../town/spiral";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Camera {
  /** The point at the middle of the view, in half tile widths from the town's centre. */
  centre: Point;
  /** Half a tile's width, in pixels. */
  scale: number;
}

/** A tile's height on screen, as a share of its width. */
export const TILT = 0.6;
/** Zooming out stops here, which bounds the tiles painted however big the town is. */
const MIN_SCALE = 6;
const MAX_SCALE = 56;
/** Room for a light that stands on a corner tile. */
const MARGIN_PX = 14;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** The middle of a tile, before zoom and pan. */
export function flatten({ x, z }: Spot): Point {
  return { x: x - z, y: (x + z + 1) * TILT };
}

export function toScreen(spot: Spot, { centre, scale }: Camera, view: Size): Point {
  const point = flatten(spot);
  return {
    x: view.width / 2 + (point.x - centre.x) * scale,
    y: view.height / 2 + (point.y - centre.y) * scale,
  };
}

/** The tile under a point of the view. */
export function toSpot(point: Point, { centre, scale }: Camera, view: Size): Spot {
  const across = centre.x + (point.x - view.width / 2) / scale;
  const down = (centre.y + (point.y - view.height / 2) / scale) / TILT - 1;
  return { x: Math.round((down + across) / 2), z: Math.round((down - across) / 2) };
}

export function wholeTown(radius: number, view: Size): Camera {
  const across = (view.width / 2 - MARGIN_PX) / (2 * radius);
  const down = (view.height / 2 - MARGIN_PX) / (2 * radius * TILT);
  return { centre: { x: 0, y: 0 }, scale: clamp(Math.min(across, down), MIN_SCALE, MAX_SCALE) };
}

/** Drag the ground by some pixels, never so far that the town is lost. */
export function panned({ centre, scale }: Camera, by: Point, radius: number): Camera {
  const reach = 2 * radius;
  const x = clamp(centre.x - by.x / scale, -reach, reach);
  const y = clamp(centre.y - by.y / scale, -reach * TILT, reach * TILT);
  return { centre: { x, y }, scale };
}

export function zoomed({ centre, scale }: Camera, factor: number): Camera {
  return { centre, scale: clamp(scale * factor, MIN_SCALE, MAX_SCALE) };
}

/** The tiles that can show in the view, back to front. */
export function* spotsInView({ centre, scale }: Camera, view: Size): Generator<Spot> {
  const across = view.width / 2 / scale + 2;
  const down = view.height / 2 / scale + 2;
  // Towers below the bottom edge still reach up into the view.
  const lastRow = (centre.y + down + 3) / TILT;
  for (let row = Math.floor((centre.y - down) / TILT); row <= lastRow; row++) {
    const lastX = (row + centre.x + across) / 2;
    for (let x = Math.floor((row + centre.x - across) / 2); x <= lastX; x++) {
      yield { x, z: row - x };
    }
  }
}
