import { expect, test } from "vitest";
import { showingOf } from "./showing";

const JOINING = { round: 12, tiles: 440, phase: "join" };
const showing = (query: string, town = JOINING) => showingOf(town, new URLSearchParams(query));

test("a preview is a built town, and needs no server", () => {
  const built = { round: 7, tiles: 6561, isBuildingSite: false };
  expect(showing("round=7&tiles=6561")).toMatchObject(built);
  expect(showing("round=7&tiles=6561", null)).toMatchObject(built);
});

test("nonsense in the address leaves the live town on show", () => {
  expect(showing("round=-1&tiles=lots&time=constructor&weather=__proto__")).toEqual(showing(""));
  expect(showing("")).toMatchObject({ round: 12, tiles: 440, isBuildingSite: true, time: null });
});
