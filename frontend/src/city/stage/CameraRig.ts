import { MathUtils, PerspectiveCamera, Spherical, Vector3 } from "three";
import { MapControls } from "three/addons/controls/MapControls.js";
import { reducedMotion } from "../../shell";
import type { Spot } from "../../town/spiral";
import { clearView, type Skyline } from "./clearView";

export const NEAREST = 3.5;
export const FURTHEST = 46;
const FLIGHT_SECONDS = 0.9;
const HOME = { bearing: 0.62, tilt: 1.15, furthest: 34 };
/** How far past the last street the camera may wander. */
const OUTSKIRTS = 10;

interface Pose {
  focus: Vector3;
  orbit: Spherical;
}

/** The player's camera: dragged, pinched and keyed by MapControls, or flown for them. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(42, 1, 0.3, 220);
  readonly controls: MapControls;
  townRadius = 10;
  private flight: { from: Pose; to: Pose; share: number } | null = null;

  constructor(canvas: HTMLCanvasElement) {
    this.controls = Object.assign(new MapControls(this.camera, canvas), {
      enableDamping: !reducedMotion(),
      dampingFactor: 0.12,
      zoomToCursor: true,
      keyPanSpeed: 30,
      keyRotateSpeed: 12,
      minDistance: NEAREST,
      maxDistance: FURTHEST,
      minPolarAngle: 0.35,
      maxPolarAngle: 1.36,
    });
    this.controls.listenToKeyEvents(canvas);
    this.controls.addEventListener("start", () => {
      this.flight = null;
    });
  }

  get focus(): Vector3 {
    return this.controls.target;
  }

  get pose(): Pose {
    const orbit = new Spherical().setFromVector3(this.camera.position.clone().sub(this.focus));
    return { focus: this.focus.clone(), orbit };
  }

  set pose({ focus, orbit }: Pose) {
    this.focus.copy(focus);
    this.camera.position.setFromSpherical(orbit).add(focus);
    this.camera.lookAt(focus);
  }

  get isFlying(): boolean {
    return this.flight !== null;
  }

  /** The view that takes in the town, or as much of it as stays readable. */
  home(distance?: number): Pose {
    const across = this.camera.aspect < 1 ? 2.1 : 1.75;
    const fitting = Math.min(across * this.townRadius + 4, HOME.furthest);
    const orbit = new Spherical(distance ?? fitting, HOME.tilt, HOME.bearing);
    return { focus: new Vector3(0.3, 0, 0.6), orbit };
  }

  resize(width: number, height: number, covered: number): void {
    this.camera.fov = width < height ? 60 : 44;
    // The HUD hides some of the top, so the middle moves up by less than half.
    this.camera.setViewOffset(width, height, 0, covered * 0.2, width, height);
  }

  fly(to: Pose): void {
    const from = this.pose;
    const turn = MathUtils.euclideanModulo(
      to.orbit.theta - from.orbit.theta + Math.PI,
      2 * Math.PI,
    );
    to.orbit.theta = from.orbit.theta + turn - Math.PI;
    to.orbit.radius = MathUtils.clamp(to.orbit.radius, NEAREST, FURTHEST);
    this.flight = { from, to, share: reducedMotion() ? 1 : 0 };
  }

  flyTo(spot: Spot, distance: number, skyline: Skyline, front?: number): void {
    const { phi, theta } = this.pose.orbit;
    const orbit =
      front === undefined
        ? clearView(spot, new Spherical(distance, phi, theta), skyline)
        : clearView(spot, new Spherical(distance, HOME.tilt, front), skyline, Math.PI / 4);
    this.fly({ focus: new Vector3(spot.x, 0, spot.z), orbit });
  }

  zoom(factor: number): void {
    const { focus, orbit } = this.flight?.to ?? this.pose;
    this.fly({ focus, orbit: new Spherical(orbit.radius / factor, orbit.phi, orbit.theta) });
  }

  /** Says whether the camera moved. */
  update(elapsed: number): boolean {
    const wasFlying = this.isFlying;
    this.advanceFlight(elapsed);
    const moved = this.controls.update(elapsed);
    const limit = this.townRadius + OUTSKIRTS;
    const overshoot = this.focus.clone().clampScalar(-limit, limit).sub(this.focus);
    this.focus.add(overshoot);
    this.camera.position.add(overshoot);
    return moved || wasFlying;
  }

  private advanceFlight(elapsed: number): void {
    if (!this.flight) return;
    const { from, to } = this.flight;
    this.flight.share += elapsed / FLIGHT_SECONDS;
    const eased = MathUtils.smootherstep(this.flight.share, 0, 1);
    const between = (part: "radius" | "phi" | "theta") =>
      MathUtils.lerp(from.orbit[part], to.orbit[part], eased);
    this.pose = {
      focus: from.focus.clone().lerp(to.focus, eased),
      orbit: new Spherical(between("radius"), between("phi"), between("theta")),
    };
    if (eased === 1) this.flight = null;
  }
}
