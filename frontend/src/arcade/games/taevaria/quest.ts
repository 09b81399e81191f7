import type { Point } from "../../../games/engine/exact";
import { cue, type State } from "../../../games/engine/rules";
import type { Stick } from "../../kit/stick";
import type { Attack, FoeKind } from "./foes";

/** Where on the stage the hero always stands. */
export const EYE = { x: 180, y: 290 };
export const ROLL = 9;

export interface Foe extends Point {
  kind: FoeKind;
  health: number;
  fullHealth: number;
  might: number;
  /** Only a guardian has one. */
  lair: Point | null;
  attack: Attack | null;
  attacksMade: number;
  /** Ticks until the attack lands, or with no attack until the next may begin. */
  wait: number;
  aim: Point;
  hitAt: number;
}

export interface Missile extends Point {
  dx: number;
  dy: number;
  damage: number;
  goneAt: number;
}

export interface Taevaria extends State, Point {
  map: number[];
  /** By square of 3 by 3 tiles. */
  seen: boolean[];
  regrowing: { index: number; tile: number; at: number }[];
  stick: Stick;
  heading: Point;
  land: number;
  /** Lags behind `land` while other news is showing. */
  landAnnounced: number;
  health: number;
  level: number;
  xp: number;
  kills: number;
  blade: number;
  armour: number;
  logs: number;
  herbs: number;
  ore: number;
  potions: number;
  fuel: number;
  /** Counts from 1, and rises each time that all four guardians have fallen. */
  age: number;
  swing: { at: number; count: number; way: Point };
  rolledAt: number;
  hurtAt: number;
  foes: Foe[];
  missiles: Missile[];
  news: { title: string; detail: string; at: number };
}

export function fullHealth({ level }: Taevaria): number {
  return 42 + level * 8;
}

export function xpNeeded({ level }: Taevaria): number {
  return 22 + level * 12 + level * level * 5;
}

export function tell(state: Taevaria, name: string, at: Point, text?: string): void {
  cue(state, name, at.x - state.x + EYE.x, at.y - state.y + EYE.y, text);
}

export function announce(state: Taevaria, title: string, detail = ""): void {
  state.news = { title, detail, at: state.tick };
}

export function hurt(state: Taevaria, damage: number): void {
  if (state.tick - state.rolledAt <= ROLL + 2 || state.tick - state.hurtAt < 12) return;
  state.hurtAt = state.tick;
  state.health -= (damage * 8) / (8 + state.armour);
  tell(state, "hurt", state);
  if (state.health < fullHealth(state) / 4 && state.potions > 0) {
    state.potions -= 1;
    state.health = Math.max(state.health, 0) + fullHealth(state) / 2;
    tell(state, "potion", state, "Potion!");
  }
  if (state.health <= 0) {
    state.over = true;
    announce(state, "You have fallen");
  }
}
