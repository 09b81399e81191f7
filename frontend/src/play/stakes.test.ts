import { expect, test } from "vitest";
import { bounty, nextSlice } from "./stakes";
import type { Rules } from "./types";

const rules = { stake: 10_000, out_losses: 3, hunter_percent: 80 } as Rules;

test("the slices shown empty the stake exactly, and the hunter's part rounds down", () => {
  expect([0, 1, 2].map((losses) => nextSlice(losses, rules))).toEqual([3333, 3333, 3334]);
  expect([0, 1, 2].map((losses) => bounty(losses, rules))).toEqual([2666, 2666, 2667]);
});
