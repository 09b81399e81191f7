import { expect, test } from "vitest";
import { seededRandom } from "../shell/random";
import { playlist, SHOW_SECONDS, showingOn } from "./rotation";

const equals = ["a", "b", "c", "d", "e"].map((id) => ({ id, weight: 14 }));

test("an ad with more budget left gets more turns, and the smallest still gets one", () => {
  const ads = [
    { id: "large", weight: 400 },
    { id: "middling", weight: 250 },
    { id: "small", weight: 1 },
  ];
  const order = playlist(ads, seededRandom("viewer"));
  expect(ads.map((ad) => order.filter((turn) => turn === ad).length)).toEqual([3, 2, 1]);
});

test("viewers get orders of their own", () => {
  const orders = Array.from({ length: 20 }, (_, viewer) =>
    playlist(equals, seededRandom(`viewer ${viewer}`))
      .map((ad) => ad.id)
      .join(""),
  );
  expect(new Set(orders).size).toBeGreaterThan(15);
});

test("neighbouring boards differ, and a board gets through every ad", () => {
  const order = playlist(equals, seededRandom("viewer"));
  const turns = [0, 1, 2, 3, 4];
  expect(new Set(turns.map((board) => showingOn(order, board, 0))).size).toBe(5);
  expect(new Set(turns.map((turn) => showingOn(order, 3, turn * SHOW_SECONDS))).size).toBe(5);
});

test("with no ads, a board is empty", () => {
  expect(showingOn(playlist([], Math.random), 2, 30)).toBeNull();
});
