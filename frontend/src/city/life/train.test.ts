import { expect, test } from "vitest";
import { range } from "../../games/engine/exact";
import { trainAt } from "./train";

test("the train waits at every stop and never jumps", () => {
  const places = range(1500).map((tenth) => trainAt([0, 15, 0, -18], tenth / 10));
  const moves = places.slice(1).map((place, index) => Math.abs(place - places[index]));
  expect(Math.max(...moves)).toBeLessThan(0.25);
  expect(new Set(places.filter((_, index) => moves[index] === 0))).toEqual(new Set([0, 15, -18]));
});
