import { moved, type Point, type Stage, scatter, times } from "./stage";

export const INK = "#2c2446";
export const WHITE = "#fbf8f0";
export const GOLD = "#ffc933";
export const RED = "#e8493f";
export const BRIGHT = [RED, "#3aa5ff", GOLD, "#4fb254", "#b266ff", "#ff8a3c"];

const SKINS = ["#6b4226", "#c68b59", "#f1c9a5", "#8d5a36"];

export function bright(index: number): string {
  return BRIGHT[index % BRIGHT.length];
}

interface Pose {
  shirt?: string;
  /** From -1 to 1. */
  stride?: number;
  /** From 0, at their sides, to 1, in the air. */
  arms?: number;
}

export function person(stage: Stage, at: Point, index: number, pose: Pose = {}): void {
  const { shirt = bright(index), stride = 0, arms = 0 } = pose;
  const skin = SKINS[index % SKINS.length];
  for (const side of [-1, 1]) {
    stage.box(moved(at, side * (0.028 + 0.025 * stride), 0), [0.04, 0.12, 0.05], INK);
    stage.box(moved(at, side * 0.078, 0.12 + 0.13 * arms), [0.03, 0.12, 0.04], skin);
  }
  stage.box(moved(at, 0, 0.11), [0.12, 0.15, 0.08], shirt);
  stage.ball(moved(at, 0, 0.315), 0.058, skin);
}

/** People on the near pavement, cheering if given the time. */
export function onlookers(stage: Stage, count: number, seconds?: number): void {
  times(count, (index) => {
    const cheer = seconds === undefined ? 0 : Math.abs(Math.sin(seconds * 4 + index));
    const x = (index - (count - 1) / 2) * 0.36 + scatter(index) * 0.08;
    person(stage, [x, cheer * 0.05, 0.42], index, { arms: cheer });
  });
}

export function vehicle(stage: Stage, at: Point, colour: string, length = 0.5): void {
  stage.box(moved(at, 0, 0.05), [length, 0.12, 0.22], colour);
  stage.box(moved(at, -0.02, 0.17), [length - 0.2, 0.08, 0.2], "#bfe8ff");
  stage.box(moved(at, -0.02, 0.25), [length - 0.18, 0.025, 0.21], colour);
  for (const end of [-1, 1]) {
    for (const side of [-1, 1]) {
      stage.ball(moved(at, end * (length / 2 - 0.1), 0.05, side * 0.1), 0.05, INK);
    }
  }
}

export function siren(stage: Stage, at: Point, seconds: number): void {
  stage.ball(moved(at, 0, 0.31), 0.06, Math.sin(seconds * 6) > 0 ? RED : "#2f6fd6");
}

export function animal(stage: Stage, at: Point, colour: string, stride: number): void {
  for (const end of [-1, 1]) {
    stage.box(moved(at, end * (0.08 + 0.03 * stride), 0), [0.035, 0.1, 0.1], INK);
  }
  stage.box(moved(at, 0, 0.08), [0.27, 0.13, 0.12], colour);
  stage.ball(moved(at, 0.16, 0.22), 0.062, colour);
  stage.cone(moved(at, 0.14, 0.26), 0.025, 0.07, INK);
}

export function cloud(stage: Stage, at: Point, colour: string, size = 1): void {
  times(6, (index) => {
    const puff = moved(
      at,
      (index - 2.5) * 0.27 * size,
      scatter(index) * 0.07,
      scatter(index, 1) * 0.2,
    );
    stage.ball(puff, (0.36 - Math.abs(index - 2.5) * 0.06) * size, colour);
  });
}

/** A row of beads from one point to another: a rope, a jet or a tail. */
export function beads(stage: Stage, from: Point, to: Point, radius: number, colour: string): void {
  const count = 16;
  times(count, (index) => {
    const along = (axis: number) => ((to[axis] - from[axis]) * index) / (count - 1);
    stage.ball(moved(from, along(0), along(1), along(2)), radius, colour);
  });
}
