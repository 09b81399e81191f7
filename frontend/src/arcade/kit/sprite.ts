/** Art as data: layers of SVG paths round an origin, painted in order. */

import type { Pen, Pose } from "../../games/engine/Pen";

/** A fill, or with a width a stroke. */
export type Layer = [path: string, color: string, width?: number];
export type Sprite = Layer[];

export const INK = "#241c3d";

export function oval(x: number, y: number, wide: number, tall = wide): string {
  return `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0z`;
}

/** Two ovals, `apart` to each side of x. */
export function pair(x: number, y: number, apart: number, wide: number, tall = wide): string {
  return oval(x - apart, y, wide, tall) + oval(x + apart, y, wide, tall);
}

export function eyes(x: number, y: number, apart: number, size = 3): Sprite {
  return [
    [pair(x, y, apart, size), "#fff"],
    [pair(x + size / 5, y, apart, size * 0.6), INK],
  ];
}

/** `tint` replaces every colour, for the flash of a hit. */
export function paint(pen: Pen, sprite: Sprite, pose: Pose, tint?: string): void {
  pen.at(pose, () => {
    for (const [path, color, width] of sprite) {
      if (width) pen.curve(path, tint ?? color, width);
      else pen.shape(path, tint ?? color);
    }
  });
}

/** A steady scatter from 0 to 1, so that scenery needs no state and no roll of the dice. */
export function speckle(index: number): number {
  const wave = Math.sin(index * 127.1) * 43758.5453;
  return wave - Math.floor(wave);
}
