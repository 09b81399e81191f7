import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Footsteps } from "./Footsteps";

let sent: number[];
let steps: Footsteps;

beforeEach(() => {
  vi.useFakeTimers();
  sent = [];
  steps = new Footsteps(({ x }) => sent.push(x));
});
afterEach(() => vi.useRealTimers());

function stroll(walks: number, pauseMs: number) {
  for (let x = 1; x <= walks; x += 1) {
    steps.walkTo({ x, z: 0 });
    vi.advanceTimersByTime(pauseMs);
  }
}

it("says nothing in an empty room, and gives the last spot when someone comes in", () => {
  stroll(3, 5000);
  expect(sent).toEqual([]);
  steps.setCompany(true);
  vi.runAllTimers();
  expect(sent).toEqual([3]);
});

it("sends a run of steps as one walk", () => {
  steps.setCompany(true);
  stroll(10, 200);
  vi.runAllTimers();
  expect(sent).toEqual([10]);
});

it("costs under two calls a minute over an hour of pacing, and ends on the true spot", () => {
  steps.setCompany(true);
  stroll(1800, 2000);
  vi.runAllTimers();
  expect(sent.slice(0, 6)).toEqual([1, 2, 3, 4, 5, 21]);
  expect(sent.length).toBeLessThan(2 * 60);
  expect(sent.at(-1)).toBe(1800);
});

it("drops a walk that was overtaken by a seat", () => {
  steps.setCompany(true);
  stroll(1, 100);
  steps.forget();
  vi.runAllTimers();
  expect(sent).toEqual([]);
});
