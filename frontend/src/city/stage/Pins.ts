import { type ComponentChild, render } from "preact";
import { type Camera, Vector3 } from "three";
import type { PinOptions, Undo } from "../layer";

interface Pin extends PinOptions {
  element: HTMLElement;
  at: Vector3;
  placed: string;
}

/** Keeps a waiting pin clear of the screen's edge, the side buttons and the HUD. */
const MARGIN = { left: 34, right: 88, top: 150, bottom: 16 };
/** Past this, a pin would float over mountains rather than over its tile. */
const SIGHT = 90;
const point = new Vector3();

/** HTML over the canvas that follows points in the scene: sharp, focusable and free to draw. */
export class Pins {
  private readonly pins = new Set<Pin>();

  constructor(private readonly board: HTMLElement) {}

  add(content: ComponentChild, at: Vector3, options?: PinOptions): Undo {
    const element = this.board.appendChild(document.createElement("div"));
    const pin = { element, at, placed: "", ...options };
    element.hidden = true;
    render(content, element);
    this.pins.add(pin);
    return () => {
      this.pins.delete(pin);
      render(null, element);
      element.remove();
    };
  }

  /** `covered` is how much of the bottom of the screen the dock hides. */
  place(camera: Camera, width: number, height: number, covered: number): void {
    for (const pin of this.pins) {
      const depth = -point.copy(pin.at).applyMatrix4(camera.matrixWorldInverse).z;
      point.applyMatrix4(camera.projectionMatrix);
      // Behind the camera a projection is mirrored, and only its direction means anything.
      if (depth < 0) point.multiplyScalar(-1000);
      const [x, y] = [((1 + point.x) * width) / 2, ((1 - point.y) * height) / 2];
      const isAway = depth > SIGHT || Math.abs(point.x) > 1 || Math.abs(point.y) > 1;
      const placed =
        isAway && !pin.keepInView ? "hidden" : `${x.toFixed(1)} ${y.toFixed(1)} ${covered}`;
      if (placed === pin.placed) continue;
      pin.placed = placed;
      pin.element.hidden = placed === "hidden";
      if (!pin.element.hidden) move(pin, x, y, width, height - covered);
    }
  }
}

function move({ element, keepInView }: Pin, x: number, y: number, width: number, height: number) {
  const [across, down] = [x - width / 2, y - height / 2];
  const roomDown = height / 2 - (down < 0 ? MARGIN.top : MARGIN.bottom);
  const roomAcross = width / 2 - (across < 0 ? MARGIN.left : MARGIN.right);
  const room = Math.min(roomAcross / Math.abs(across), roomDown / Math.abs(down));
  const share = keepInView ? Math.max(0, Math.min(1, room)) : 1;
  element.style.translate = `${width / 2 + across * share}px ${height / 2 + down * share}px`;
  element.toggleAttribute("data-away", share < 1);
  if (share < 1) element.style.setProperty("--towards", `${Math.atan2(down, across)}rad`);
}
