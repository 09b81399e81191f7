import type { Point } from "../../../games/engine/exact";
import type { State } from "../../../games/engine/rules";
import type { Stick } from "../../kit/stick";
import type { GiftId } from "./gifts";
import type { MonsterKind } from "./monsters";

export const YARD = { left: 14, right: 346, top: 78, bottom: 524 };
export const WAVES_A_NIGHT = 3;
export const FULL_FLARE = 24;

export interface Moving extends Point {
  dx: number;
  dy: number;
}

export interface Monster extends Moving {
  kind: MonsterKind;
  radius: number;
  health: number;
  fullHealth: number;
  /** Below zero it is still rising from the ground, and can neither hurt nor be hurt. */
  age: number;
  hitAt: number;
}

export interface Bolt extends Moving {
  hitsLeft: number;
  lastHit: Monster | null;
}

export interface Drop extends Point {
  heals: boolean;
  goneAt: number;
}

export interface Nightfall extends State, Point {
  stick: Stick;
  /** The way the keeper last moved, which a dash follows. */
  heading: Point;
  hearts: number;
  safeUntil: number;
  dashedAt: number;
  flare: number;
  flaredAt: number;
  reload: number;
  gifts: Record<GiftId, number>;
  /** Counted from 0 over the whole run. */
  wave: number;
  waveAt: number;
  toCome: MonsterKind[];
  monsters: Monster[];
  bolts: Bolt[];
  hexes: Moving[];
  drops: Drop[];
  kills: number;
  /** Kills since the last wound. */
  chain: number;
  offer: { gifts: GiftId[]; chosen: number; at: number } | null;
}

export function nightOf({ wave }: Nightfall): number {
  return 1 + Math.floor(wave / WAVES_A_NIGHT);
}

export function multiplier({ chain }: Nightfall): number {
  return Math.min(1 + Math.floor(chain / 15), 5);
}
