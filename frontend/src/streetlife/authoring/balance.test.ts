/** Seeded samples of the figures in docs/spare-change.md. NEWTOWN_FULL=1 takes larger ones. */

import { describe, expect, test } from "vitest";
import { CITIES } from "../content";
import { DIFFICULTIES } from "../engine/vocabulary";
import { WAYS_OF_LIVING } from "./paths";
import { farming, PILOTS, piloted, play } from "./players";
import { seedsFor } from "./search";
import { byEnding, live, share } from "./simulate";
import { mean } from "./table";

const PATIENCE = 300_000;
const LIVES_A_DIFFICULTY = process.env.NEWTOWN_FULL ? 60 : 32;
const FARMERS = process.env.NEWTOWN_FULL ? 24 : 6;

function seedsIn(difficulty) {
  const seeds = seedsFor(({ city }) => CITIES[city].difficulty === difficulty);
  return Array.from({ length: LIVES_A_DIFFICULTY }, () => seeds.next().value);
}

const simulated = {};

/** An equal number of lives from each difficulty, easiest first. */
function livesOf(pilot) {
  simulated[pilot] ??= DIFFICULTIES.map((difficulty) =>
    seedsIn(difficulty).map((seed) => live(seed, piloted(pilot))),
  );
  return simulated[pilot];
}

const isFalling = (values) => values.every((value, at) => at === 0 || value < values[at - 1]);

describe("on the auto-pilot", { timeout: PATIENCE }, () => {
  test.each(PILOTS)("no ending takes over the %s lives", (pilot) => {
    const lives = livesOf(pilot).flat();
    const endings = byEnding(lives);
    expect(endings[0][1].length / lives.length).toBeLessThanOrEqual(0.3);
    expect(endings.length).toBeGreaterThanOrEqual(10);
  });

  test("fewer people get out of each harder city, and some out of the hardest", () => {
    const escaped = DIFFICULTIES.map((_, level) =>
      share(
        PILOTS.flatMap((pilot) => livesOf(pilot)[level]),
        "escaped",
      ),
    );
    expect(escaped).toSatisfy(isFalling);
    expect(escaped.at(-1)).toBeGreaterThan(0.1);
  });

  test("more care gets more people out, but not all", () => {
    const escaped = PILOTS.map((pilot) => share(livesOf(pilot).flat(), "escaped"));
    expect([0.9, ...escaped]).toSatisfy(isFalling);
  });

  test("the same people score more by leaving than by piling up days", () => {
    const seeds = Array.from({ length: FARMERS }, (_, seed) => seed);
    const [leaving, staying] = [piloted("safe"), farming("safe")].map((player) =>
      seeds.map((seed) => live(seed, player)),
    );
    const average = (lives, field) => mean(lives.map((life) => life[field]));
    expect(average(staying, "days")).toBeGreaterThan(2 * average(leaving, "days"));
    expect(average(leaving, "score")).toBeGreaterThan(1.2 * average(staying, "score"));
  });

  test.each(PILOTS)("the %s one takes up no way of living", (pilot) => {
    const { doneOn } = play(1, piloted(pilot)).life;
    expect(WAYS_OF_LIVING.filter(({ id }) => id in doneOn)).toEqual([]);
  });
});
