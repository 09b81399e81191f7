import { expect, test } from "vitest";
import { replay } from "../engine/run";
import { CLUMSINESS, playAsPerson } from "./person";
import { hold, rest } from "./players";

const about = { seconds: 60 };
const TICKS = 1800;

/** A game that does nothing but note when its button is pressed. */
const stopwatch = {
  init: (start) => ({ ...start, presses: [] }),
  step(state, input) {
    if (input.pressed("action")) state.presses.push(state.tick);
    state.score = state.presses.reduce((sum, tick) => sum + tick, 0);
  },
};

function played(wants, demands = {}) {
  const expert = () => (state) => (wants(state) ? hold("action") : rest);
  return playAsPerson({ about, rules: stopwatch, expert, demands }, 1, CLUMSINESS.casual);
}

const onceABeat = ({ tick, presses }) => tick % 30 >= 15 && presses.length <= Math.floor(tick / 30);
const errors = (run) => run.state.presses.map((tick) => (tick % 30) - 15);

test("a beat that can be foreseen is hit early about as often as late", () => {
  const off = errors(played(onceABeat));
  expect(off).toHaveLength(60);
  expect(off.filter((ticks) => ticks < 0).length).toBeGreaterThan(15);
  expect(off.filter((ticks) => ticks > 0).length).toBeGreaterThan(15);
});

test("the same beat as a surprise is never answered within a third of a second", () => {
  const news = ({ tick }) => Math.floor((tick + 15) / 30);
  expect(Math.min(...errors(played(onceABeat, { news })))).toBe(10);
});

test("a person taps at most six times a second", () => {
  const { presses } = played(({ tick }) => tick % 2 === 0).state;
  expect(presses.length).toBeGreaterThan(200);
  expect(presses.length).toBeLessThanOrEqual(360);
});

test("although early presses are written into the past, the log is a legal run", () => {
  const run = played(onceABeat);
  expect(replay(stopwatch, 1, TICKS, run.log)).toEqual(run.verdict());
});
