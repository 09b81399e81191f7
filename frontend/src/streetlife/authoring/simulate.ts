/** Many lives by one player, and how they came out. */

import { score } from "../engine/score";
import { summarize } from "../engine/summary";
import { DIFFICULTIES } from "../engine/vocabulary";
import { type Player, play } from "./players";
import { mean, median, percent, table } from "./table";

export type Result = ReturnType<typeof summarize> & { score: number };

export function live(seed: number, player: Player): Result {
  const summary = summarize(play(seed, player).life);
  return { ...summary, score: score(summary).total };
}

/** The lives of seeds 0 to `lives` - 1, so that two runs differ only by their player or content. */
export function simulate(lives: number, player: Player): Result[] {
  return Array.from({ length: lives }, (_, seed) => live(seed, player));
}

export function share(results: Result[], fate: string): number {
  return results.filter((result) => result.fate === fate).length / results.length;
}

/** The lives of each ending, commonest first. */
export function byEnding(results: Result[]): [string, Result[]][] {
  const endings = [...new Set(results.map(({ ending }) => ending))];
  return endings
    .map((id): [string, Result[]] => [id, results.filter(({ ending }) => ending === id)])
    .sort(([, one], [, other]) => other.length - one.length);
}

function daysAndScore(results: Result[]): number[] {
  return [median(results.map(({ days }) => days)), mean(results.map((result) => result.score))];
}

export function describe(results: Result[]): string {
  const cityRows = [...DIFFICULTIES, "all"].map((level) => {
    const here = results.filter(({ difficulty }) => level === "all" || difficulty === level);
    const fates = ["escaped", "taken", "died"].map((fate) => percent(share(here, fate)));
    return [level, here.length, ...fates, ...daysAndScore(here)];
  });
  const endingRows = byEnding(results).map(([id, lives]) => {
    return [id, lives.length, percent(lives.length / results.length), ...daysAndScore(lives)];
  });
  return [
    table(
      ["First city", "Lives", "Escaped", "Taken", "Died", "Median days", "Mean score"],
      cityRows,
    ),
    table(["Ending", "Lives", "Share", "Median days", "Mean score"], endingRows),
  ].join("\n\n");
}
