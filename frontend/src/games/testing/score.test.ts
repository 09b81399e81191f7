/** What every score game must hold to. `-t archery` runs one game. */

import { createCanvas, Path2D } from "@napi-rs/canvas";
import { describe, expect, test, vi } from "vitest";
import { BUILDINGS } from "../../town/kinds";
import { CATEGORIES } from "../engine/about";
import { Pen } from "../engine/Pen";
import { HEIGHT, seconds, WIDTH } from "../engine/rules";
import { playback, Run, replay } from "../engine/run";
import { CLUMSINESS, playAsPerson } from "./person";
import { carelessPlayers, idle, playOut } from "./players";

vi.stubGlobal("Path2D", Path2D);
vi.setConfig({ testTimeout: 120_000 });

const abouts = import.meta.glob("../score/*/about.json", { eager: true, import: "default" });
const modules = import.meta.glob("../score/*/{rules,view,expert}.ts", { import: "default" });
const games = Object.entries(abouts).map(([path, about]) => ({ id: path.split("/")[2], about }));
const demanded = import.meta.glob("../score/*/expert.ts", { import: "demands" });
const SEEDS = Array.from({ length: 20 }, (_, index) => index * 7919 + 1);

test("no more than three games share a mechanic, and no two share a name", () => {
  for (const { about } of games) {
    expect(games.filter((game) => game.about.mechanic === about.mechanic).length).toBeLessThan(4);
    expect(games.filter((game) => game.about.name === about.name)).toHaveLength(1);
  }
});

describe.each(games.map(({ id, about }, index) => [id, about, index]))("%s", (id, about, index) => {
  const load = (part) => modules[`../score/${id}/${part}.ts`]();
  const [bronze, silver, gold] = about.medals;

  test("is described", () => {
    expect(CATEGORIES).toContain(about.category);
    expect(Object.keys(BUILDINGS)).toEqual(expect.arrayContaining(about.places));
    expect(0 < bronze && bronze < silver && silver < gold).toBe(true);
    expect(about.seconds).toBeLessThanOrEqual(180);
    expect(about.howTo.length).toBeLessThanOrEqual(95);
  });

  test("an expert reaches gold, and the log replays to the same score", async () => {
    const [rules, expert] = [await load("rules"), await load("expert")];
    const runs = SEEDS.slice(0, 5).map((seed) => playOut(rules, about, expert, seed));
    const scores = runs.map((run) => run.verdict().score);
    expect(scores.filter((score) => score >= gold).length, `${scores}`).toBeGreaterThanOrEqual(4);
    expect(replay(rules, SEEDS[0], seconds(about.seconds), runs[0].log)).toEqual(runs[0].verdict());
  });

  test("each seed is another level", async () => {
    const [rules, expert] = [await load("rules"), await load("expert")];
    const logs = SEEDS.slice(0, 3).map(
      (seed) => `${playOut(rules, about, expert, seed, seconds(25)).log}`,
    );
    expect(new Set(logs).size).toBeGreaterThan(1);
  });

  if (process.env.NEWTOWN_FULL || index % 8 === 0) {
    test("a casual person usually earns bronze or silver, and a practised one can earn gold", async () => {
      const demands = await demanded[`../score/${id}/expert.ts`]();
      const game = { about, rules: await load("rules"), expert: await load("expert"), demands };
      const [casual, practised] = [CLUMSINESS.casual, CLUMSINESS.practised].map((clumsiness) =>
        SEEDS.map((seed) => playAsPerson(game, seed, clumsiness).verdict().score),
      );
      const reaching = (scores, medal) => scores.filter((score) => score >= medal).length;
      expect(reaching(casual, bronze), `${casual}`).toBeGreaterThanOrEqual(15);
      expect(reaching(casual, gold), `${casual}`).toBeLessThanOrEqual(5);
      expect(reaching(casual, bronze) - reaching(casual, gold), `${casual}`).toBeGreaterThanOrEqual(
        13,
      );
      expect(reaching(practised, gold), `${practised}`).toBeGreaterThanOrEqual(3);
    });
  }

  test("doing nothing earns no medal", async () => {
    const rules = await load("rules");
    for (const seed of SEEDS) {
      expect(playOut(rules, about, idle, seed).verdict().score).toBeLessThan(bronze);
    }
  });

  test.each(["random", "held", "mashing"])("a %s player misses even bronze", async (manner) => {
    const rules = await load("rules");
    const scores = SEEDS.map((seed) => {
      return playOut(rules, about, carelessPlayers(about, seed)[manner], seed).verdict().score;
    });
    expect(scores.filter((score) => score < bronze).length, `${scores}`).toBeGreaterThanOrEqual(18);
  });

  test("drawing leaves the game as it was, every cue has an effect, and there is sound", async () => {
    const [rules, expert, view] = [await load("rules"), await load("expert"), await load("view")];
    const pen = new Pen(createCanvas(WIDTH / 10, HEIGHT / 10).getContext("2d"));
    for (const player of [expert, carelessPlayers(about, 1).random]) {
      const unseen = playOut(rules, about, player, 1);
      const seen = new Run(rules, 1, seconds(about.seconds));
      const controlsAt = playback(unseen.log);
      while (!seen.state.over) {
        seen.step(controlsAt(seen.state.tick));
        for (const { name } of seen.state.cues) expect(view.effects).toHaveProperty([name]);
        if (seen.state.tick % 100 === 1 || seen.state.over) view.draw(pen, seen.state);
      }

      expect(
        Object.values(view.effects).filter(({ notes }) => notes?.length).length,
      ).toBeGreaterThan(1);
      expect(view.status(seen.state)).not.toMatch(/undefined|NaN/);
      expect(seen.verdict()).toEqual(unseen.verdict());
    }
  });
});
