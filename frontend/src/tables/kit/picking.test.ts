import { expect, test } from "vitest";
import { afterTap, nextTaps } from "./picking";

const MOVES = ["e2-e3", "e2-e4", "a7-a8-q", "a7-a8-n"];

test("only taps that lead to a legal move are offered", () => {
  expect([...nextTaps(MOVES, [])]).toEqual(["e2", "a7"]);
  expect([...nextTaps(MOVES, ["a7", "a8"])]).toEqual(["q", "n"]);
});

test("a tap carries on, changes piece, or puts the piece back", () => {
  expect(afterTap(MOVES, ["e2"], "e4")).toEqual(["e2", "e4"]);
  expect(afterTap(MOVES, ["e2"], "a7")).toEqual(["a7"]);
  expect(afterTap(MOVES, ["e2"], "e2")).toEqual([]);
});
