/** What each of the Arcade's games must hold to. */

import { createCanvas, Path2D } from "@napi-rs/canvas";
import { describe, expect, test, vi } from "vitest";
import { Pen } from "../games/engine/Pen";
import { HEIGHT, seconds, WIDTH } from "../games/engine/rules";
import { playback, Run, replay } from "../games/engine/run";
import { CLUMSINESS, playAsPerson } from "../games/testing/person";
import { carelessPlayers, hold, idle, playOut } from "../games/testing/players";

vi.stubGlobal("Path2D", Path2D);
vi.setConfig({ testTimeout: 120_000 });

const EAGER = import.meta.glob("./games/*/{about.json,rules.ts,view.ts,expert.ts}", {
  eager: true,
  import: "default",
});
const DEMANDS = import.meta.glob("./games/*/expert.ts", { eager: true, import: "demands" });
const IDS = [...new Set(Object.keys(EAGER).map((path) => path.split("/")[2]))];
const SEEDS = Array.from({ length: 20 }, (_, index) => index * 7919 + 1);
const ARROWS = { left: "", right: "", up: "", down: "", action: "", other: "" };

/** An expert could go on for half an hour. */
function quitting(player) {
  return () => {
    const decide = player();
    return (state) => (state.tick < seconds(360) ? decide(state) : hold("quit"));
  };
}

describe.each(IDS)("%s", (id) => {
  const [about, rules, view, expert] = ["about.json", "rules.ts", "view.ts", "expert.ts"].map(
    (file) => EAGER[`./games/${id}/${file}`],
  );

  test("an expert reaches level 5 within six minutes, and the log replays to the same result", () => {
    const runs = SEEDS.slice(0, 5).map((seed) => playOut(rules, about, quitting(expert), seed));
    const levels = runs.map((run) => run.verdict().level);
    expect(Math.min(...levels), `${levels}`).toBeGreaterThanOrEqual(5);
    expect(replay(rules, SEEDS[0], seconds(about.seconds), runs[0].log)).toEqual(runs[0].verdict());
  });

  test("a casual person usually reaches level 3 within four minutes", () => {
    const game = { about, rules, expert, demands: DEMANDS[`./games/${id}/expert.ts`] };
    const levels = SEEDS.slice(0, process.env.NEWTOWN_FULL ? 12 : 3).map(
      (seed) => playAsPerson(game, seed, CLUMSINESS.casual, seconds(240)).verdict().level,
    );
    expect(
      levels.filter((level) => level >= 3).length / levels.length,
      `${levels}`,
    ).toBeGreaterThan(0.65);
  });

  test("an idle run is over within 90 seconds, on level 1", () => {
    for (const seed of SEEDS) {
      const { ticks, level } = playOut(rules, about, idle, seed).verdict();
      expect(ticks).toBeLessThanOrEqual(seconds(90));
      expect(level).toBe(1);
    }
  });

  test.each(["random", "held", "mashing"])("a %s player stays below level 3", (manner) => {
    for (const controls of [about.controls, ARROWS]) {
      const levels = SEEDS.map((seed) => {
        const player = carelessPlayers({ ...about, controls }, seed)[manner];
        return playOut(rules, about, player, seed).verdict().level;
      });
      expect(levels.filter((level) => level < 3).length, `${levels}`).toBeGreaterThanOrEqual(18);
    }
  });

  test("drawing leaves the game as it was, and every cue has an effect", () => {
    const pen = new Pen(createCanvas(WIDTH / 10, HEIGHT / 10).getContext("2d"));
    for (const player of [quitting(expert), carelessPlayers(about, 1).random]) {
      const unseen = playOut(rules, about, player, 1);
      const seen = new Run(rules, 1, seconds(about.seconds));
      const controlsAt = playback(unseen.log);
      const cues = new Set();
      while (!seen.state.over) {
        seen.step(controlsAt(seen.state.tick));
        for (const { name } of seen.state.cues) cues.add(name);
        if (seen.state.tick % 250 === 1 || seen.state.over) view.draw(pen, seen.state);
      }
      expect(Object.keys(view.effects)).toEqual(expect.arrayContaining([...cues]));
      expect(view.status(seen.state)).not.toMatch(/undefined|NaN/);
      expect(seen.verdict()).toEqual(unseen.verdict());
    }
  });
});
