import { expect, test } from "vitest";
import { range } from "../../games/engine/exact";
import { daylightAt, timeOfDay } from "./daylight";
import { WEATHERS, weatherOf } from "./weather";

const darkness = (round: number, minute: number) =>
  daylightAt(timeOfDay(round * 3600 + minute * 60), 0).night;

test("one round runs from morning to night, and the next from night to morning", () => {
  expect([darkness(500_000, 0), darkness(500_001, 0), darkness(500_002, 0)]).toEqual([0, 1, 0]);
});

test("the light never jumps, even between rounds", () => {
  const changes = range(240).map(
    (minute) => darkness(500_000, minute + 1) - darkness(500_000, minute),
  );
  expect(Math.max(...changes.map(Math.abs))).toBeLessThan(0.1);
});

test("every weather comes round", () => {
  expect(new Set(range(100).map(weatherOf))).toEqual(new Set(Object.keys(WEATHERS)));
});
