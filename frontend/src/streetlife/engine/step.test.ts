import { expect, test } from "vitest";
import { EVENTS } from "../content";
import { advice } from "./autopilot";
import { newLife } from "./birth";
import { IllegalMove } from "./life";
import { advance, relive, step } from "./step";
import { PHASES } from "./vocabulary";

test("a step leaves the life that it was given alone, and agrees with a replay", () => {
  let life = newLife(7);
  const moves = [];
  while (moves.length < 200 && !life.ending) {
    const before = JSON.stringify(life);
    moves.push(advice(life, "balanced"));
    const next = step(life, moves.at(-1));
    expect(JSON.stringify(life)).toBe(before);
    life = next;
  }
  expect(relive(7, moves)).toEqual(life);
});

test.each([
  { type: "act", action: "sleep" },
  { type: "act", action: "constructor" },
  { type: "act", action: "walk", to: "nowhere" },
  { type: "act", action: "beg", to: "nowhere" },
  { type: "use", item: "medicine" },
  { type: "choose", choice: 0 },
  { type: "continue" },
])("%j is refused on the first morning", (move) => {
  expect(() => step(newLife(1), move)).toThrow(IllegalMove);
});

test("the auto-pilot stops for a turning point, and otherwise skips the days asked for", () => {
  const life = newLife(2);
  const stops = new Set();
  while (!life.ending) {
    const { day } = life;
    const skips = !life.happening;
    advance(life, skips ? { type: "skip", pilot: "safe", days: 7 } : advice(life, "safe"));
    if (!skips || life.ending) continue;
    const isTurningPoint = life.happening && EVENTS[life.happening.event].major;
    const stop = life.day === day + 7 ? "week" : isTurningPoint ? "event" : life.needs.health;
    if (typeof stop === "number") expect(stop).toBeLessThan(25);
    stops.add(stop);
  }
  expect([...stops]).toEqual(expect.arrayContaining(["week", "event"]));
});

test("someone who only ever begs does not last", () => {
  const life = newLife(3);
  while (!life.ending) {
    advance(life, life.happening ? advice(life, "safe") : { type: "act", action: "beg" });
  }
  expect([life.needs.health, life.day < 15]).toEqual([0, true]);
});

test("a life that reaches its last day ends of old age, auto-pilot or not", () => {
  const life = { ...newLife(5), lastDay: 2 };
  while (!life.ending) {
    advance(
      life,
      life.happening ? advice(life, "safe") : { type: "skip", pilot: "safe", days: 30 },
    );
  }
  expect([life.day, life.cause]).toEqual([2, "age"]);
  const lastDays = Array.from({ length: 200 }, (_, seed) => newLife(seed).lastDay);
  expect(Math.max(...lastDays) * PHASES.length).toBe(15_000);
});
