import { expect, test } from "vitest";
import en from "./en.json";
import th from "./th.json";

function blanksOf(words) {
  return Object.entries(words).map(([word, text]) => [word, (text.match(/{\w+}/g) ?? []).sort()]);
}

test("Thai and English have the same words, with the same blanks to fill", () => {
  expect(blanksOf(th).sort()).toEqual(blanksOf(en).sort());
});
