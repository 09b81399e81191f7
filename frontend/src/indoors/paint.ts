import type { Shape } from "../avatar/shapes";

/** Draw part of a portrait on a canvas, as `Portrait` does in SVG. */
export function paintShapes(pen: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  for (const { d, fill, stroke, width = 1 } of shapes) {
    const path = new Path2D(d);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.stroke(path);
    }
  }
}
