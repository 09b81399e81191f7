/** How often someone who keeps to one way out gets there. The auto-pilot never tries most. */

import { ACTIONS, ENDINGS, EVENTS } from "../content";
import { score } from "../engine/score";
import { summarize } from "../engine/summary";
import type { Ending } from "../engine/vocabulary";
import { isOpenTo } from "./aims";
import { play } from "./players";
import { seedsFor } from "./search";
import { seeker } from "./seeker";
import { mean, median, percent, table } from "./table";

const PATIENCE_DAYS = 730;

export interface Path {
  ending: Ending;
  tried: number;
  /** Of the lives that got there. */
  days: number[];
  scores: number[];
}

/** The actions that have a story of their own, told by the events tagged `path`. */
export const WAYS_OF_LIVING = Object.values(ACTIONS).filter(({ id }) =>
  Object.values(EVENTS).some(({ tags, conditions }) => {
    return tags?.includes("path") && conditions?.afterActions?.includes(id);
  }),
);

export const WAYS_OUT = Object.values(ENDINGS).filter(({ death, taken }) => !death && !taken);

/** Only people who could take the path try it: nobody without family sets out for home. */
export function tryPath(ending: Ending, lives: number): Path {
  const path: Path = { ending, tried: 0, days: [], scores: [] };
  for (const seed of seedsFor((life) => isOpenTo(life, ending.conditions))) {
    const player = seeker({ conditions: ending.conditions });
    const { life } = play(seed, player, ({ day }) => day > PATIENCE_DAYS);
    if (life.ending === ending.id) {
      path.days.push(life.day);
      path.scores.push(score(summarize(life)).total);
    }
    path.tried += 1;
    if (path.tried === lives) break;
  }
  return path;
}

export function describePaths(paths: Path[]): string {
  const rows = paths.map(({ ending, tried, days, scores }) => {
    return [ending.id, ending.rarity, percent(days.length / tried), median(days), mean(scores)];
  });
  return table(["Way out", "Rarity", "Reached in two years", "Median days", "Mean score"], rows);
}
