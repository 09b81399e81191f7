import { useRef } from "preact/hooks";
import type { Point } from "./camera";

const KEY_STEP_PX = 60;
const TAP_SLOP_PX = 8;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: KEY_STEP_PX, y: 0 },
  ArrowRight: { x: -KEY_STEP_PX, y: 0 },
  ArrowUp: { x: 0, y: KEY_STEP_PX },
  ArrowDown: { x: 0, y: -KEY_STEP_PX },
};

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Event handlers that turn drags, pinches and arrow keys into pans and zooms, and report taps. */
export function useGestures(
  pan: (by: Point) => void,
  zoom: (factor: number) => void,
  tap: (at: Point) => void,
) {
  const fingers = useRef(new Map<number, Point>()).current;
  const draggedPx = useRef(0);
  const lift = (event: PointerEvent) => fingers.delete(event.pointerId);

  return {
    onPointerDown(event: PointerEvent) {
      if (!(event.target instanceof HTMLCanvasElement)) return;
      event.target.setPointerCapture(event.pointerId);
      draggedPx.current = 0;
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    },
    onPointerMove(event: PointerEvent) {
      const from = fingers.get(event.pointerId);
      if (!from) return;
      const to = { x: event.clientX, y: event.clientY };
      const other = [...fingers.values()].find((finger) => finger !== from);
      fingers.set(event.pointerId, to);
      draggedPx.current += distance(from, to);
      if (other) zoom(distance(to, other) / Math.max(1, distance(from, other)));
      else pan({ x: to.x - from.x, y: to.y - from.y });
    },
    onClick({ target, offsetX, offsetY }: MouseEvent) {
      const isTap = target instanceof HTMLCanvasElement && draggedPx.current < TAP_SLOP_PX;
      if (isTap) tap({ x: offsetX, y: offsetY });
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel(event: WheelEvent) {
      // A trackpad's pinch arrives with Ctrl held; a plain wheel must still scroll the page.
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoom(Math.exp(-event.deltaY / 200));
    },
    onKeyDown(event: KeyboardEvent) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      pan(ARROWS[event.key]);
    },
  };
}
