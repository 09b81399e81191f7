import { HEIGHT, WIDTH } from "./rules";

export type Fill = string | CanvasGradient;

export interface Pose {
  x?: number;
  y?: number;
  turn?: number;
  scale?: number;
  mirror?: boolean;
  opacity?: number;
}

export interface Lettering {
  size?: number;
  align?: CanvasTextAlign;
  outline?: string;
}

const paths = new Map<string, Path2D>();
const MOST_PATHS = 500;

/** The few shapes that game art is made of. `canvas` is there for anything else. */
export class Pen {
  constructor(readonly canvas: CanvasRenderingContext2D) {}

  /** Colours blended evenly from `top` to `bottom`. */
  fade(top: number, bottom: number, ...colors: string[]): CanvasGradient {
    return blend(this.canvas.createLinearGradient(0, top, 0, bottom), colors);
  }

  backdrop(...colors: string[]): void {
    this.box(0, 0, WIDTH, HEIGHT, colors.length > 1 ? this.fade(0, HEIGHT, ...colors) : colors[0]);
  }

  /** A soft light. `color` is six hex digits after a #. */
  glow(x: number, y: number, radius: number, color: string): void {
    const light = this.canvas.createRadialGradient(x, y, 0, x, y, radius);
    this.disc(x, y, radius, blend(light, [`${color}aa`, `${color}33`, `${color}00`]));
  }

  box(x: number, y: number, width: number, height: number, fill: Fill, corner = 0): void {
    this.canvas.beginPath();
    this.canvas.roundRect(x, y, width, height, corner);
    this.fill(fill);
  }

  disc(x: number, y: number, radius: number, fill: Fill): void {
    this.oval(x, y, radius, radius, fill);
  }

  oval(x: number, y: number, wide: number, tall: number, fill: Fill): void {
    this.canvas.beginPath();
    this.canvas.ellipse(x, y, Math.abs(wide), Math.abs(tall), 0, 0, 2 * Math.PI);
    this.fill(fill);
  }

  /** A circle's edge, or the part of it between two angles. */
  ring(x: number, y: number, radius: number, color: Fill, width = 2, from = 0, to = 2 * Math.PI) {
    this.canvas.beginPath();
    this.canvas.arc(x, y, Math.abs(radius), from, to);
    this.strokeWith(color, width).stroke();
  }

  /** `points` alternate x and y. */
  line(points: readonly number[], color: Fill, width = 2): void {
    this.trace(points);
    this.strokeWith(color, width).stroke();
  }

  polygon(points: readonly number[], fill: Fill): void {
    this.trace(points);
    this.fill(fill);
  }

  /** Fills SVG path data. */
  shape(data: string, fill: Fill): void {
    this.canvas.fillStyle = fill;
    this.canvas.fill(pathOf(data));
  }

  /** Strokes SVG path data. */
  curve(data: string, color: Fill, width = 2): void {
    this.strokeWith(color, width).stroke(pathOf(data));
  }

  text(words: string, x: number, y: number, color: Fill, lettering: Lettering = {}): void {
    const { size = 16, align = "center", outline } = lettering;
    const { canvas } = this;
    canvas.font = `800 ${size}px "Nunito Text", Nunito, sans-serif`;
    canvas.textAlign = align;
    canvas.textBaseline = "middle";
    if (outline) this.strokeWith(outline, size / 4).strokeText(words, x, y);
    canvas.fillStyle = color;
    canvas.fillText(words, x, y);
  }

  /** Draw round a new origin. */
  at({ x = 0, y = 0, turn = 0, scale = 1, mirror = false, opacity = 1 }: Pose, draw: () => void) {
    const { canvas } = this;
    canvas.save();
    canvas.translate(x, y);
    canvas.rotate(turn);
    canvas.scale(mirror ? -scale : scale, scale);
    canvas.globalAlpha *= Math.min(Math.max(opacity, 0), 1);
    draw();
    canvas.restore();
  }

  private trace(points: readonly number[]): void {
    this.canvas.beginPath();
    for (let index = 0; index < points.length; index += 2) {
      this.canvas.lineTo(points[index], points[index + 1]);
    }
  }

  private fill(fill: Fill): void {
    this.canvas.fillStyle = fill;
    this.canvas.fill();
  }

  private strokeWith(color: Fill, width: number): CanvasRenderingContext2D {
    const { canvas } = this;
    canvas.strokeStyle = color;
    canvas.lineWidth = width;
    canvas.lineCap = canvas.lineJoin = "round";
    return canvas;
  }
}

function blend(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) {
    gradient.addColorStop(index / (colors.length - 1), color);
  }
  return gradient;
}

function pathOf(data: string): Path2D {
  if (paths.size > MOST_PATHS) paths.clear();
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}
