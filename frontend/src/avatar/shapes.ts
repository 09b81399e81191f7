/** Portraits are lists of paths in a box of 64, so that SVG and a canvas can both draw them. */

export interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

export const INK = "#21182f";
export const WHITE = "#fffaf2";
export const GOLD = "#ffc933";
export const SHADE = "#21182f33";

export const filled = (d: string, fill: string): Shape => ({ d, fill });

export const line = (d: string, stroke: string, width: number): Shape => ({ d, stroke, width });

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** The same oval on both sides of the face. */
export function pair(offset: number, y: number, across: number, down = across): string {
  return oval(32 - offset, y, across, down) + oval(32 + offset, y, across, down);
}
