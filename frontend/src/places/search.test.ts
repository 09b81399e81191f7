import { expect, test } from "vitest";
import { matches } from "./search";

const BUKA = ["Mama Ọ̀yọ́'s Buka", "Restaurant", "14 Allen Avenue"];

test.each(["", "oyo", "ALLEN rest", "14 allen", " buka, "])("%j finds the buka", (typed) => {
  expect(matches(typed, ...BUKA)).toBe(true);
});

test.each(["4 allen", "allen club", "uka"])("%j does not", (typed) => {
  expect(matches(typed, ...BUKA)).toBe(false);
});
