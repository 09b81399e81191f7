/** The achievements, and how a finished life adds to a career. Nothing here touches the page. */

import type { Life } from "../engine/life";
import { summarize } from "../engine/summary";
import type { Achievement, Career } from "./achievement";
import { OF_CAREER } from "./ofCareer";
import { OF_LIFE } from "./ofLife";

export type { Achievement, Career, Progress } from "./achievement";

export const ACHIEVEMENTS: Achievement[] = [...OF_LIFE, ...OF_CAREER];

export const NO_CAREER: Career = {
  lives: 0,
  escapes: 0,
  days: 0,
  bestScore: 0,
  cities: [],
  endings: [],
  earned: [],
};

function union(had: string[], more: string[]): string[] {
  return [...new Set([...had, ...more])];
}

function withEarned(career: Career, met: Achievement[]): Career {
  const ids = met.map(({ id }) => id);
  return { ...career, earned: union(career.earned, ids) };
}

/** The career once this finished life is part of it. */
export function addLife(before: Career, life: Life): Career {
  const { fate, days, cities, ending } = summarize(life);
  const career: Career = {
    ...before,
    lives: before.lives + 1,
    escapes: before.escapes + Number(fate === "escaped"),
    days: before.days + days,
    cities: union(before.cities, cities),
    endings: union(before.endings, [ending]),
  };
  const met = ACHIEVEMENTS.filter((each) => each.test(life, career));
  return withEarned(career, met);
}

/** The career once it has another device's endings, which can complete a collection. */
export function addEndings(before: Career, endings: string[]): Career {
  const career = { ...before, endings: union(before.endings, endings) };
  const met = OF_CAREER.filter((each) => {
    const progress = each.progress?.(career);
    return progress && progress.done === progress.goal;
  });
  return withEarned(career, met);
}

export function newlyEarned(before: Career, after: Career): string[] {
  return after.earned.filter((id) => !before.earned.includes(id));
}
