import { expect, test } from "vitest";
import { axisTop } from "./scale";

test("an axis ends on a round number whose half is whole", () => {
  expect([0, 1, 3, 9, 10, 41, 66_700].map(axisTop)).toEqual([2, 2, 4, 10, 20, 60, 80_000]);
});
