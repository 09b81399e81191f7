import { Euler, MathUtils, Vector3 } from "three";
import type { City } from "../../city/layer";
import { lotOn } from "../../town/layout";
import { isBuilding } from "../../town/lot";
import { tileAt } from "../../town/spiral";
import type { Seat, Viewpoint } from "../journeys/journey";

/** The city's own near plane would cut away the vehicle. */
const NEAR = 0.025;
const RADIANS_A_PIXEL = 0.006;
const FOCUS_AHEAD = 5;
const LOWEST = 0.06;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [30, 0],
  ArrowRight: [-30, 0],
  ArrowUp: [0, 20],
  ArrowDown: [0, -20],
};

/** Follows a seat from one viewpoint, and lets the rider look round by dragging or with arrows. */
export class RideCamera {
  /** The vehicle's, eased. */
  heading = 0;
  private readonly listeners = new AbortController();
  private readonly usualNear: number;
  private readonly looked = { turn: 0, dip: 0 };
  private view: Viewpoint | null = null;
  private craning = 0;
  private isCut = true;

  constructor(private readonly city: City) {
    this.usualNear = city.camera.near;
    city.camera.near = NEAR;
    const canvas = city.renderer.domElement;
    const options = { signal: this.listeners.signal };
    let last = { x: 0, y: 0 };
    const onPointer = ({ type, isPrimary, buttons, clientX: x, clientY: y }: PointerEvent) => {
      if (!isPrimary) return;
      if (type === "pointermove" && buttons) this.look(last.x - x, last.y - y);
      last = { x, y };
    };
    canvas.addEventListener("pointerdown", onPointer, options);
    canvas.addEventListener("pointermove", onPointer, options);
    canvas.addEventListener(
      "keydown",
      ({ key }) => key in ARROWS && this.look(...ARROWS[key]),
      options,
    );
    canvas.focus({ preventScroll: true });
  }

  /** Jump to the next frame's place rather than swing there. */
  cut(): void {
    this.isCut = true;
  }

  follow({ at, heading, roll = 0 }: Seat, view: Viewpoint, elapsed: number): void {
    const { camera, focus } = this.city;
    if (view !== this.view) Object.assign(this.looked, { turn: 0, dip: 0 });
    const ease = (rate: number) => (this.isCut ? 1 : 1 - Math.exp(-rate * elapsed));
    const swing =
      MathUtils.euclideanModulo(heading - this.heading + Math.PI, 2 * Math.PI) - Math.PI;
    this.heading += swing * ease(view.distance ? 4 : 14);

    const ahead = view.ahead ?? 0;
    const pivot = new Vector3(
      Math.sin(this.heading) * ahead,
      view.above,
      Math.cos(this.heading) * ahead,
    ).add(at);
    // A camera looks along -z, so it starts half a turn from the heading.
    const bearing = this.heading + view.turn + this.looked.turn + Math.PI;
    const wanted = view.dip + this.looked.dip;
    const perch = (dip: number, distance: number) =>
      new Vector3(0, 0, distance).applyEuler(new Euler(-dip, bearing, 0, "YXZ")).add(pivot);
    const isClear = (lift: number) =>
      [0.5, 0.75, 1].every(
        (share) => !this.isIndoors(perch(wanted + lift, view.distance * share), at),
      );
    const lift = [0, 0.2, 0.4, 0.6].find(isClear) ?? 0.8;
    this.craning += (lift - this.craning) * ease(3);
    const dip = Math.min(wanted + this.craning, 1.45);

    camera.position.copy(perch(dip, view.distance));
    camera.position.y = Math.max(camera.position.y, LOWEST);
    camera.quaternion.setFromEuler(new Euler(-dip, bearing, roll, "YXZ"));
    // An upright phone needs a taller view to see as much to each side.
    camera.fov = view.fov * (camera.aspect < 1 ? 1.25 : 1);
    camera.updateProjectionMatrix();
    focus.copy(perch(0, -FOCUS_AHEAD)).setY(0);
    this.view = view;
    this.isCut = false;
  }

  release(): void {
    this.listeners.abort();
    this.city.camera.near = this.usualNear;
  }

  private look(left: number, up: number): void {
    this.looked.turn += left * RADIANS_A_PIXEL;
    this.looked.dip = MathUtils.clamp(this.looked.dip - up * RADIANS_A_PIXEL, -0.6, 0.9);
  }

  /** The lot that the rider is on does not count: the slide and the stadium are mostly air. */
  private isIndoors(point: Vector3, rider: Vector3): boolean {
    const { round, tiles } = this.city;
    const spot = point.clone().round();
    const lot = lotOn(round, { x: spot.x, z: spot.z });
    const own = lotOn(round, { x: Math.round(rider.x), z: Math.round(rider.z) });
    if (tileAt(spot) >= tiles.peek() || lot.tile === own.tile || !isBuilding(lot.kind))
      return false;
    return point.y < this.city.topOf(lot.tile).y;
  }
}
