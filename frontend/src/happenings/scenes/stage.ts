/**
 * A scene is drawn afresh each frame from three solids, so that one description serves both the
 * flat picture and the 3D city. Units are tiles. The origin is the middle of the street, which runs
 * along x, and the event's building stands behind it, towards -z.
 */

export type Point = readonly [x: number, y: number, z: number];

export interface Stage {
  /** Stands on `at`. */
  box(at: Point, size: Point, colour: string): void;
  /** Stands on `at`. */
  cone(at: Point, radius: number, height: number, colour: string): void;
  /** Centred on `at`. */
  ball(at: Point, radius: number, colour: string): void;
}

export interface Cue {
  stage: Stage;
  seconds: number;
  /** The event's own colour. */
  colour: string;
  /** The middle of the building's roof. */
  roof: Point;
  secondsLeft: number;
}

export interface Scene {
  /** The flat picture's sky. */
  sky: "day" | "dusk" | "night" | "storm";
  draw(cue: Cue): void;
}

export const TAU = 2 * Math.PI;

export function times(count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index += 1) draw(index);
}

/** From -1 to 1, and always the same for one index and salt. */
export function scatter(index: number, salt = 0): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7 + 1) * 43758.5453;
  return 2 * (wave - Math.floor(wave)) - 1;
}

/** Rises from 0 to 1 every `period` seconds, with each index at its own point of the climb. */
export function cycle(seconds: number, period: number, index = 0): number {
  return (seconds / period + index * 0.618) % 1;
}

/** Where along the street something is that keeps passing, `behind` the one in front. */
export function passing(seconds: number, speed: number, behind = 0): number {
  return ((seconds * speed + 52 - behind) % 5.2) - 2.6;
}

export function moved([x, y, z]: Point, across: number, up: number, forward = 0): Point {
  return [x + across, y + up, z + forward];
}

export function circling(centre: Point, radius: number, angle: number, up = 0): Point {
  return moved(centre, radius * Math.cos(angle), up, radius * Math.sin(angle));
}
