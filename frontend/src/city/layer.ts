/** How a feature adds to the 3D city: `src/<feature>/city.ts` default-exports a `Layer`. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type {
  Camera,
  Material,
  Object3D,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Spot } from "../town/spiral";
import type { Look, Model } from "./buildings/model";
import type { Weather } from "./sky/weather";

/**
 * Runs once for each town. Whatever it adds through `city` is undone when that town is left, or
 * sooner by the function that each call returns.
 */
export type Layer = (city: City) => void;

export type Undo = () => void;

export interface Frame {
  /** Since the last frame. It is 0 for a player who asked for reduced motion. */
  elapsed: number;
  /** The sum of every `elapsed`. */
  seconds: number;
  /** From 0 by day to 1 in the dark. */
  night: number;
}

/** Above whatever stands on a tile, or at a point, which may be moved at any time. */
export type Anchor = number | Vector3;

export interface PinOptions {
  /** Wait at the screen's edge, with `data-away` and `--towards` set, rather than disappear. */
  keepInView?: boolean;
}

export interface City {
  readonly round: number;
  readonly tiles: ReadonlySignal<number>;
  /** True in the join window. */
  readonly isBuildingSite: ReadonlySignal<boolean>;
  readonly weather: Weather;
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  readonly renderer: WebGLRenderer;
  /** The point on the ground that the town is drawn round. Move it while you hold the camera. */
  readonly focus: Vector3;
  /** Draws any `Kit` geometry. */
  readonly material: Material;

  /** The town's colours and country, with repeatable chance. */
  look(seed: number): Look;
  /** The middle of the roof of what stands on a tile. */
  topOf(tile: number): Vector3;

  /** Undoing it also disposes of the object's geometries, materials and textures. */
  add(object: Object3D): Undo;
  onFrame(hook: (frame: Frame) => void): Undo;
  /** Runs now, and again whenever a signal that it read changes. */
  watch(effect: () => Undo | undefined): Undo;
  /** Runs after each batch of ground is built, when `topOf` may have changed. */
  onBuilt(hook: () => void): Undo;
  onTap(
    object: Object3D,
    tapped: (hit: { faceIndex?: number | null; instanceId?: number }) => void,
  ): Undo;
  onLeave(undo: Undo): Undo;
  /** HTML that stands on the anchor by the middle of its bottom edge. */
  pin(content: ComponentChild, anchor: Anchor, options?: PinOptions): Undo;
  /** Draw another model on the lot that holds this tile. */
  replaceLot(tile: number, model: Model): Undo;

  /** `front` is the turn about y of something that must not be seen from behind. */
  flyTo(where: number | Spot, distance?: number, front?: number): void;
  /** Switch the controls off and hide the cards, so that `onFrame` can move `camera`. */
  takeCamera(): Undo;
  /** Let a tap open a place's card even while the camera is taken. */
  allowPlaceTaps(): Undo;
  /** Draw another scene, such as a room, in the city's place. `onFrame` keeps running. */
  show(scene: Scene, camera: Camera): Undo;
  /** Draw nothing and run no hook, to leave the device to something else. */
  pause(): Undo;
  /** Under reduced motion, or behind a sheet, a frame is drawn only when something asks. */
  redraw(): void;
}
