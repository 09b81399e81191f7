/** Stand-ins for a person at the keys. They make only the moves that a person could. */

import { ENDINGS } from "../content";
import { appeal } from "../engine/appeal";
import { advice, answer } from "../engine/autopilot";
import { newLife } from "../engine/birth";
import type { Life, Move, Pilot } from "../engine/life";
import { advance } from "../engine/step";
import { TEMPERS } from "../engine/tempers";
import type { Effects } from "../engine/vocabulary";

export type Player = (life: Life) => Move;

export interface Played {
  life: Life;
  moves: Move[];
}

export const PILOTS = Object.keys(TEMPERS) as Pilot[];

const ENDING_FLAGS = new Set(
  Object.values(ENDINGS).flatMap(({ death, conditions }) => (!death && conditions?.flags) || []),
);

export function leavesTheStreet(effects: Effects = {}): boolean {
  return effects.flags?.some((flag) => ENDING_FLAGS.has(flag)) ?? false;
}

export function piloted(pilot: Pilot): Player {
  return (life) => advice(life, pilot);
}

/** Skips a month at a time, and answers only what the auto-pilot stops for. */
export function skipping(pilot: Pilot): Player {
  return (life) => (life.happening ? advice(life, pilot) : { type: "skip", pilot, days: 30 });
}

/** Lives as the pilot does, but turns down every way out, to pile up days. */
export function farming(pilot: Pilot): Player {
  return (life) => {
    if (!life.happening) return advice(life, pilot);
    const temper = TEMPERS[pilot];
    const worth = (effects?: Effects) => {
      return leavesTheStreet(effects) ? -1e6 : appeal(life, temper, effects);
    };
    return answer(life, worth, temper.nerve);
  };
}

export function play(seed: number, player: Player, stop?: (life: Life) => boolean): Played {
  const life = newLife(seed);
  const moves: Move[] = [];
  while (!life.ending && !stop?.(life)) {
    const move = player(life);
    moves.push(move);
    advance(life, move);
  }
  return { life, moves };
}
