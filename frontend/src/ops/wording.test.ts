import { expect, test } from "vitest";
import { parseMint } from "./wording";

test.each([
  ["12", 1200],
  ["0.29", 29],
  ["-₥1,200.5", -120050],
  ["+ 5 000", 500000],
  ["1,5", null],
  ["1.234", null],
  ["1e3", null],
  ["", null],
])("%j is %j hundredths", (typed, amount) => {
  expect(parseMint(typed)).toBe(amount);
});
