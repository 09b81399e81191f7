/** Finds a seed, and the legal moves from it, that lead to an ending or an event. */

import { ENDINGS } from "../content";
import { newLife } from "../engine/birth";
import { holds } from "../engine/conditions";
import type { Life } from "../engine/life";
import type { Conditions, Ending, StoryEvent } from "../engine/vocabulary";
import { cityOf, dateOf, festivalOf, seasonOf } from "../engine/world";
import { isOpenTo } from "./aims";
import { type Played, type Player, play } from "./players";
import { type Goal, seeker } from "./seeker";
import { demands } from "./sources";

const MOST_SEEDS = 200_000;
const MOST_LIVES = 150;
// A life that has not got there by now is given up for a fresh one.
const PATIENCE_DAYS = 700;
const SOON_DAYS = 12;

/** The seeds, from the first on, of people whose birth does not rule this out. */
export function* seedsFor(isSuited: (life: Life) => boolean, first = 0): Generator<number> {
  for (let seed = first; seed < first + MOST_SEEDS; seed += 1) {
    if (isSuited(newLife(seed))) yield seed;
  }
}

function isInSeasonSoon(life: Life, conditions: Conditions = {}): boolean {
  const { festival, festivals, months, inSeason, weather, minDay = 1 } = conditions;
  const then = { ...life, day: minDay + SOON_DAYS };
  const feast = festivalOf(then)?.id;
  if ((festival && !feast) || (festivals && !festivals.includes(feast ?? ""))) return false;
  if (weather?.every((kind) => kind === "snow") && seasonOf(then) !== "cold") return false;
  return (
    (months?.includes(dateOf(then).month) ?? true) && (inSeason?.includes(seasonOf(then)) ?? true)
  );
}

function firstLife(
  isSuited: (life: Life) => boolean,
  live: (seed: number) => Played,
  isReached: (life: Life) => boolean,
): Played | undefined {
  let lives = 0;
  for (const seed of seedsFor(isSuited)) {
    const played = live(seed);
    if (isReached(played.life)) return played;
    lives += 1;
    if (lives === MOST_LIVES) break;
  }
  return undefined;
}

function search(
  goal: Goal,
  isReached: (life: Life) => boolean,
  isSuited: (life: Life) => boolean = () => true,
): Played | undefined {
  const { conditions } = goal;
  const isPromising = (life: Life) => {
    return isSuited(life) && isOpenTo(life, conditions) && isInSeasonSoon(life, conditions);
  };
  const lastDay = (conditions?.minDay ?? 0) + PATIENCE_DAYS;
  const stop = (life: Life) => isReached(life) || life.day > lastDay;
  return firstLife(isPromising, (seed) => play(seed, seeker(goal), stop), isReached);
}

export function searchEnding({ id, conditions, death, priority }: Ending): Played | undefined {
  const isReached = (life: Life) => life.ending === id;
  for (const cause of death ?? [undefined]) {
    const isOldEnough = (life: Life) => cause !== "age" || life.lastDay < PATIENCE_DAYS;
    const rivals = Object.values(ENDINGS).filter((other) => {
      return other.priority > priority && cause && other.death?.includes(cause);
    });
    const shunned = rivals.flatMap((rival) => demands(rival.conditions).flat());
    const played = search({ conditions, death: cause, shunned }, isReached, isOldEnough);
    if (played) return played;
  }
  return undefined;
}

export function searchEvent({ id, conditions }: StoryEvent): Played | undefined {
  return search({ conditions }, (life) => life.happening?.event === id);
}

/** A life that lasts this long: in an easy city, indoors, with every way out turned down. */
export function searchLength([least, most]: [number, number], skips: boolean): Played | undefined {
  const conditions = { flags: ["room", "stall"], min: { health: 80, wealth: 30 } };
  const careful = seeker({ conditions });
  const player: Player = (life) => {
    const isSafe = skips && !life.happening && holds(life, conditions);
    return isSafe ? { type: "skip", pilot: "safe", days: 7 } : careful(life);
  };
  const isSuited = (life: Life) => {
    return life.lastDay >= least && life.lastDay <= most && cityOf(life).difficulty === "easy";
  };
  return firstLife(
    isSuited,
    (seed) => play(seed, player),
    ({ day }) => day >= least,
  );
}
