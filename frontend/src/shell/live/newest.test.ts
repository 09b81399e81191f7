import { expect, test } from "vitest";
import { newestDuel, newestTown, withNewestWallet } from "./newest";

const playing = { id: "first", version: 3, state: "playing", answer_by: 100 };

test("a late view of the same duel is dropped", () => {
  expect(newestDuel(playing, { ...playing, version: 2 })).toBe(playing);
  expect(newestDuel(playing, { ...playing, version: 4 }).version).toBe(4);
});

test.each([100, 160])("the next duel (answer by %i) outlasts the last, in either order", (at) => {
  const over = { ...playing, version: 9, state: "done" };
  const next = { id: "second", version: 1, state: "waiting", answer_by: at };
  expect(newestDuel(over, next)).toBe(next);
  expect(newestDuel(next, over)).toBe(next);
});

test("a slow reply does not undo a pushed balance, but the rest of it counts", () => {
  const pushed = { id: "ada", mint: 900, wallet_version: 5, xp: 0 };
  const slow = { id: "ada", mint: 1000, wallet_version: 4, xp: 10 };
  expect(withNewestWallet(pushed, slow)).toEqual({ ...pushed, xp: 10 });
  expect(withNewestWallet(pushed, { ...slow, id: "bayo" }).mint).toBe(1000);
});

test("a town from a staler cache is dropped, but a clock that was set back is followed", () => {
  const held = { now: 5000 };
  expect(newestTown(held, { now: 4997 })).toBe(held);
  expect(newestTown(held, { now: 5000 })).not.toBe(held);
  expect(newestTown(held, { now: 1000 }).now).toBe(1000);
});
