import { Mesh, Vector3 } from "three";
import { Kit } from "../../city/kit/Kit";
import type { City } from "../../city/layer";
import type { Course } from "../../town/routes";

/** Where the rider is. A heading of 0 looks along +z. */
export interface Seat {
  at: Vector3;
  heading: number;
  /** How far the ride leans, in radians. */
  roll?: number;
  caption: string;
}

export interface Viewpoint {
  /** The camera turns about a point this far above the seat, and this far ahead of it. */
  above: number;
  ahead?: number;
  /** How far behind that point it sits. 0 is the rider's own eyes. */
  distance: number;
  /** Radians to the left of the heading, and downwards. */
  turn: number;
  dip: number;
  fov: number;
  /** What frames the view, drawn round the rider's eyes, which look along +z. */
  cab?: (kit: Kit) => void;
}

export interface Journey {
  seconds: number;
  views: { outside: Viewpoint; onBoard: Viewpoint };
  /** A vehicle that street traffic must give way to. */
  onRoad?: Mesh;
  /** Move the vehicle to where it is after `seconds`. Any moment may be asked for, in any order. */
  moveTo(seconds: number): Seat;
}

/** The city as one trip sees it: whatever is added through it goes when the rider gets off. */
export type Stagehand = Pick<
  City,
  "round" | "tiles" | "material" | "look" | "topOf" | "add" | "replaceLot"
>;

export interface Passenger {
  skin: number;
  hair: number;
  shirt: number;
}

export type Planner = (city: Stagehand, rider: Passenger) => Journey;

export function addModel(city: Stagehand, draw: (kit: Kit) => void): Mesh {
  const kit = new Kit();
  draw(kit);
  const mesh = new Mesh(kit.geometry(), city.material);
  mesh.castShadow = true;
  mesh.rotation.order = "YXZ";
  city.add(mesh);
  return mesh;
}

export function headingOf({ x, z }: Vector3): number {
  return Math.atan2(x, z);
}

/** Stand a vehicle on a course by its two axles, so that it swings through corners. */
export function standOn(course: Course, mesh: Mesh, distance: number, wheelbase: number): void {
  const front = new Vector3().copy(course.at(distance + wheelbase / 2));
  const back = new Vector3().copy(course.at(distance - wheelbase / 2));
  mesh.position.lerpVectors(front, back, 0.5);
  mesh.lookAt(front);
}

export function seatIn(mesh: Mesh, caption: string, roll = 0): Seat {
  return { at: mesh.position, heading: mesh.rotation.y, roll, caption };
}
