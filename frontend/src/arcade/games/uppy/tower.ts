/** What Uppy climbs. Here y is height, and grows upwards. */

import { clamp, type Point, sin } from "../../../games/engine/exact";
import type { State } from "../../../games/engine/rules";

export const LEVEL_HEIGHT = 2400;

export type LedgeKind = "firm" | "sliding" | "crumbling" | "spring" | "cloud" | "thorns";
export type ThingKind = "star" | "feather" | "balloon" | "bubble" | "heart" | "wasp" | "icicle";

export interface Ledge extends Point {
  kind: LedgeKind;
  reach: number;
  phase: number;
  gone: boolean;
}

export interface Thing extends Point {
  kind: ThingKind;
  age: number;
  gone: boolean;
}

export interface Uppy extends State, Point {
  dx: number;
  dy: number;
  camera: number;
  flood: number;
  highest: number;
  level: number;
  levelledAt: number;
  kills: number;
  hearts: number;
  feathers: number;
  bubble: boolean;
  balloonTicks: number;
  safeTicks: number;
  /** Landings in a row, each higher than the one before. */
  streak: number;
  landedOn: number;
  ledges: Ledge[];
  things: Thing[];
  /** The highest ledge of the way up, which is always within one bounce of the one below. */
  top: Point;
}

// Each level brings in two more of these.
const WAY_UP: LedgeKind[] = [
  ...(["firm", "firm", "firm", "sliding", "crumbling", "sliding", "cloud", "crumbling"] as const),
  ...(["cloud", "sliding", "crumbling", "cloud"] as const),
];

export function levelAt(height: number): number {
  return 1 + Math.floor(height / LEVEL_HEIGHT);
}

export function ledgeX({ kind, x, phase }: Ledge, tick: number): number {
  return kind === "sliding" ? clamp(x, 85, 275) + 50 * sin((tick + phase) / 22) : x;
}

/** Ticks until a cloud melts away. Below zero it is not there. */
export function cloudTicks({ phase }: Ledge, tick: number): number {
  return 85 - ((tick + phase) % 115);
}

export function thingX({ kind, x, age }: Thing): number {
  return kind === "wasp" ? x + 60 * sin(age / 20) : x;
}

/** From the fourth level, every other one is gusty. */
export function windAt(level: number, tick: number): number {
  return level >= 4 && level % 2 === 0 ? 2.2 * sin(tick / 70) : 0;
}

export function place(state: Uppy, kind: ThingKind, x: number, y: number): void {
  state.things.push({ kind, x, y, age: 0, gone: false });
}

export function buildUpwards(state: Uppy): void {
  const { dice, top } = state;
  const level = levelAt(top.y);
  const reach = Math.max(40 - level * 2.5, 19);
  const sideways = dice.between(55, Math.min(105 + level * 6, 140)) * dice.pick([-1, 1]);
  top.x += Math.abs(top.x + sideways - 180) > 145 ? -sideways : sideways;
  top.y += dice.between(62, Math.min(80 + level * 4, 108));
  const kind = dice.chance(0.07) ? "spring" : dice.pick(WAY_UP.slice(0, 2 + level * 2));
  state.ledges.push({ ...top, kind, reach, phase: dice.whole(0, 200), gone: false });

  const across = top.x + (top.x < 180 ? 1 : -1) * dice.between(135, 160);
  if (top.y > 500 && dice.chance(0.3)) {
    const decoy = dice.pick<LedgeKind>(["thorns", "thorns", "crumbling"]);
    state.ledges.push({ kind: decoy, x: across, y: top.y - 20, reach: 26, phase: 0, gone: false });
    // The prize is where the danger is.
    place(state, dice.chance(0.12) ? "heart" : "star", across, top.y + 45);
  } else if (top.y > 1000 && dice.chance(Math.min(0.06 + level * 0.025, 0.4))) {
    place(state, "wasp", clamp(across, 75, 285), top.y + 40);
  }
  if (dice.chance(0.4)) place(state, "star", top.x, top.y + 60);
  else if (dice.chance(0.2)) {
    place(state, dice.pick(["feather", "feather", "bubble", "balloon"]), top.x, top.y + 30);
  }
}
