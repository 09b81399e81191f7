import { expect, test } from "vitest";
import { medalFor } from "./medals";

test.each([
  [1, "bronze"],
  [59, "bronze"],
  [60, "silver"],
  [179, "silver"],
  [180, "gold"],
  [364, "gold"],
  [365, "diamond"],
])("a survivor of %i days has %s", (days, word) => {
  expect(medalFor(days).word).toBe(word);
});
