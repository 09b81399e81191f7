/** A life, as plain data that can be saved, and the moves that change it. */

import type { Cause, Need, Weather } from "./vocabulary";

export type Pilot = "safe" | "balanced" | "risky";

export type Move =
  | { type: "act"; action: string; to?: string }
  | { type: "use"; item: string }
  | { type: "choose"; choice: number }
  | { type: "continue" }
  | { type: "skip"; pilot: Pilot; days: 7 | 30 };

export type Changes = Partial<Record<Need | "cash" | "stash", number>>;

export interface Happening {
  event: string;
  /** Until this is set, an event with choices is waiting for one. */
  choice?: number;
  succeeded?: boolean;
}

export interface Milestone {
  day: number;
  city: string;
  spot: string;
  kind: "born" | "event" | "moved" | "fortune" | "ended";
  happening?: Happening;
}

export interface Life {
  seed: number;
  /** The state of the dice: the same seed and moves always give the same life. */
  luck: number;
  /** An index into the first city's names. */
  name: number;
  dogName: number;
  origin: string;
  traits: string[];
  hasFamily: boolean;
  firstAge: number;
  /** Both are days of the year, from 0. */
  firstDate: number;
  birthday: number;
  lastDay: number;

  /** From 1. */
  day: number;
  phase: 0 | 1 | 2;
  cities: string[];
  city: string;
  spot: string;
  weather: Weather;

  needs: Record<Need, number>;
  /** In meals, to two decimal places. */
  cash: number;
  stash: number;
  items: Record<string, number>;
  flags: Record<string, true>;
  /** The city of each flag that a `local` event set. Its story goes on only there. */
  flaggedIn: Record<string, string>;
  counters: Record<string, number>;
  companion: boolean;
  sheltered: boolean;
  /** What last did harm. */
  cause: Cause;

  lastAction: string | null;
  /** The last day of each event and each action, for their cooldowns. */
  happenedOn: Record<string, number>;
  doneOn: Record<string, number>;
  happening: Happening | null;
  /** The part of the day ends once the event that its action brought is over. */
  partIsSpent: boolean;
  /** What the latest move did, for the screen. */
  changes: Changes;
  timeline: Milestone[];
  ending: string | null;
}

export class IllegalMove extends Error {}
