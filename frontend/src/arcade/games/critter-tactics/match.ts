import type { Point } from "../../../games/engine/exact";
import type { State } from "../../../games/engine/rules";
import type { Critter, Name, Trait } from "./critters";

export const HEARTS = 4;
export const WINS_A_LEVEL = 3;

export type Spots = (Critter | null)[];

export interface Fighter extends Critter {
  isRival: boolean;
  column: number;
  row: number;
  health: number;
  fullHealth: number;
  shield: number;
  attack: number;
  range: number;
  /** At 100 the next attack is the skill. */
  energy: number;
  charge: number;
  bonuses: Record<Trait, number>;
  readyAt: number;
  dazedUntil: number;
  /** The latest thing that it did, for the view. */
  deed: { kind: "step" | "hit" | "skill"; at: number; other: { column: number; row: number } };
}

export interface Tactics extends State {
  phase: "planning" | "battle" | "won" | "lost";
  phaseAt: number;
  round: number;
  wins: number;
  kills: number;
  hearts: number;
  acorns: number;
  teamSize: number;
  spots: Spots;
  rival: Spots;
  stalls: (Name | null)[];
  /** A finger cannot hover, so a card is explained once it is bought. */
  bought: Name | null;
  /** The spot whose critter is picked up. */
  picked: number | null;
  pointer: Point & { isDown: boolean };
  fighters: Fighter[];
}

export function levelOf({ wins }: Tactics): number {
  return 1 + Math.floor(wins / WINS_A_LEVEL);
}
