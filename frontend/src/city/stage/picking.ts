import { type Ray, Vector3 } from "three";
import { type Lot, middleOf } from "../../town/lot";
import type { Spot } from "../../town/spiral";

const STEP = 0.08;
const SIGHT = 110;
/** Buildings stand back from their lot's edge, and a tap through the gap should reach behind. */
const SETBACK = 0.14;

/** The first lot that a ray meets. Walking the grid needs no triangles, only each lot's height. */
export function lotAlong(
  ray: Ray,
  lotOn: (spot: Spot) => Lot | null,
  heightOf: (lot: Lot) => number,
): Lot | null {
  const point = new Vector3();
  for (let distance = 0; distance < SIGHT; distance += STEP) {
    const { x, y, z } = ray.at(distance, point);
    const lot = lotOn({ x: Math.round(x), z: Math.round(z) });
    if (y <= 0) return lot;
    if (!lot || y > heightOf(lot)) continue;
    const middle = middleOf(lot);
    const offMiddle = Math.max(Math.abs(x - middle.x), Math.abs(z - middle.z));
    if (offMiddle < lot.size / 2 - SETBACK) return lot;
  }
  return null;
}

const MOST_DRIFT_PX = 8;

/** Reports a press and release in one place, but not the end of a drag or a pinch. */
export function listenForTaps(
  element: HTMLElement,
  signal: AbortSignal,
  tapped: (event: MouseEvent) => void,
): void {
  let press: PointerEvent | null = null;
  const onPress = (event: PointerEvent) => {
    press = event.isPrimary ? event : null;
  };
  const onMove = ({ clientX, clientY }: PointerEvent) => {
    const drift = press ? Math.hypot(clientX - press.clientX, clientY - press.clientY) : 0;
    if (drift > MOST_DRIFT_PX) press = null;
  };
  element.addEventListener("pointerdown", onPress, { signal });
  element.addEventListener("pointermove", onMove, { signal });
  element.addEventListener("click", (event) => press && tapped(event), { signal });
}
