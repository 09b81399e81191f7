import { expect, test } from "vitest";
import { returns } from "./odds";

test("a new bet counts itself in the pot", () => {
  const pot = { stakes: { home: 2000, away: 7001 }, cut_percent: 10 };
  expect(returns(pot, "home", 0, 1000)).toBe(3000);
});

test("the cut never takes a winner below their stake", () => {
  const pot = { stakes: { home: 50000, away: 1000 }, cut_percent: 10 };
  expect(returns(pot, "home", 50000)).toBe(50000);
});

test("a bet that the cached board has yet to show still counts", () => {
  const pot = { stakes: { home: 0, away: 5000 }, cut_percent: 10 };
  expect(returns(pot, "home", 5000)).toBe(9000);
});
