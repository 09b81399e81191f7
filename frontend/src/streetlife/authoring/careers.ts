/** How often each achievement is earned, over the lives of someone who tries a bit of everything. */

import { ACHIEVEMENTS, addLife, NO_CAREER } from "../achievements";
import { ACTIONS, CITIES, ENDINGS } from "../content";
import { canDo } from "../engine/autopilot";
import type { Life } from "../engine/life";
import type { Activity } from "../engine/vocabulary";
import { WAYS_OF_LIVING, WAYS_OUT } from "./paths";
import { PILOTS, type Played, type Player, piloted, play } from "./players";
import { searchEnding, seedsFor } from "./search";
import { seeker } from "./seeker";
import { percent, table } from "./table";

const TRAVEL = Object.values(ACTIONS).find(({ kind }) => kind === "travel") as Activity;

export interface Earning {
  id: string;
  /** How many of the lives met it, or for a career's goal, ended with it met. */
  lives: number;
  /** The life, counting from 1, that first earned it. */
  first?: number;
}

/** Moves on to a new city whenever there is money for the fare. */
function wanderer(): Player {
  const saver = seeker({ conditions: { min: { wealth: TRAVEL.cost } } });
  return (life) => {
    const to = Object.keys(CITIES).find((id) => !life.cities.includes(id));
    const leaves = to && !life.happening && canDo(life, TRAVEL);
    return leaves ? { type: "act", action: TRAVEL.id, to } : saver(life);
  };
}

/** Tries each way of living once, and then leaves the rest to the auto-pilot. */
function dabbler(): Player {
  const pilot = piloted("safe");
  return (life) => {
    const untried = WAYS_OF_LIVING.find((way) => !life.doneOn[way.id] && canDo(life, way));
    return untried && !life.happening ? { type: "act", action: untried.id } : pilot(life);
  };
}

/** Keeps to one way out, a different one from life to life. */
function stayer(): Player {
  return (life) => seeker({ conditions: WAYS_OUT[life.seed % WAYS_OUT.length].conditions })(life);
}

/** One life for each ending. The rest take turns among the cities, and among seven manners. */
export function career(lives: number, find = searchEnding): Played[] {
  const players = [stayer(), wanderer(), stayer(), dabbler(), ...PILOTS.map(piloted)];
  const cities = Object.keys(CITIES);
  const endings = Object.values(ENDINGS).slice(0, lives);
  const played = endings.flatMap((ending) => find(ending) ?? []);
  for (let turn = 0, seed = 0; played.length < lives; turn += 1) {
    [seed] = seedsFor(({ city }) => city === cities[turn % cities.length], seed + 1);
    played.push(play(seed, players[turn % players.length]));
  }
  return played;
}

export function earnings(lives: Life[]): Earning[] {
  const found: Earning[] = ACHIEVEMENTS.map(({ id }) => ({ id, lives: 0 }));
  let sofar = NO_CAREER;
  for (const life of lives) {
    sofar = addLife(sofar, life);
    for (const [index, achievement] of ACHIEVEMENTS.entries()) {
      if (achievement.test(life, sofar)) found[index].lives += 1;
      if (sofar.earned.includes(achievement.id)) found[index].first ??= sofar.lives;
    }
  }
  return found;
}

export function describeEarnings(found: Earning[], lives: number): string {
  const rows = found.map(({ id, first = "never", lives: met }, index) => {
    const { scope } = ACHIEVEMENTS[index];
    return [id, scope, first, scope === "life" ? percent(met / lives) : ""];
  });
  return table(["Achievement", "Of a", "First earned in life", "Share of lives"], rows);
}
