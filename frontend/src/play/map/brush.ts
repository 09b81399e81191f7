/** Toy shapes on one isometric tile. Lengths are in half tile widths. */

import { type Point, TILT } from "./camera";

/** Along x, along z and up, from the middle of the tile. */
type Corner = [number, number, number];

const SHADE = "rgb(40 30 90 / 0.22)";

export class Brush {
  at: Point = { x: 0, y: 0 };

  constructor(
    private readonly canvas: CanvasRenderingContext2D,
    readonly scale: number,
  ) {}

  /** A patch of ground; a `half` of 0.5 covers the tile. */
  flat(colour: string, half = 0.52, up = 0, halfZ = half): void {
    this.face(
      colour,
      [-half, -halfZ, up],
      [half, -halfZ, up],
      [half, halfZ, up],
      [-half, halfZ, up],
    );
  }

  box(wall: string, top: string, half: number, height: number, base = 0): void {
    this.walls(wall, half, base, base + height);
    this.rightWall(SHADE, half, base, base + height);
    this.flat(top, half, base + height);
  }

  /** A strip across both visible walls, such as a row of windows. */
  walls(colour: string, half: number, from: number, to: number, span = half): void {
    this.face(colour, [-span, half, from], [span, half, from], [span, half, to], [-span, half, to]);
    this.rightWall(colour, half, from, to, span);
  }

  roof(colour: string, half: number, base: number, height: number): void {
    const peak: Corner = [0, 0, base + height];
    this.flat(colour, half, base);
    this.face(colour, [-half, half, base], peak, [half, -half, base]);
    this.face(SHADE, [half, half, base], [half, -half, base], peak);
  }

  ball(colour: string, corner: Corner, radius: number): void {
    this.canvas.fillStyle = colour;
    this.canvas.beginPath();
    this.canvas.arc(...this.place(corner), radius * this.scale, 0, 2 * Math.PI);
    this.canvas.fill();
  }

  line(colour: string, width: number, ...corners: Corner[]): void {
    this.trace(corners);
    this.canvas.strokeStyle = colour;
    this.canvas.lineWidth = width * this.scale;
    this.canvas.stroke();
  }

  private rightWall(colour: string, half: number, from: number, to: number, span = half): void {
    this.face(colour, [half, -span, from], [half, span, from], [half, span, to], [half, -span, to]);
  }

  private face(colour: string, ...corners: Corner[]): void {
    this.trace(corners);
    this.canvas.fillStyle = colour;
    this.canvas.fill();
  }

  private trace(corners: Corner[]): void {
    this.canvas.beginPath();
    for (const corner of corners) this.canvas.lineTo(...this.place(corner));
  }

  private place([x, z, up]: Corner): [number, number] {
    return [this.at.x + (x - z) * this.scale, this.at.y + ((x + z) * TILT - up) * this.scale];
  }
}
