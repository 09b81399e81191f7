import { expect, test } from "vitest";
import { birthDate, sameEmail, stepBefore, stepToMend } from "./answers";

test.each([
  ["7", "3", "1995", "1995-03-07"],
  ["29", "2", "2004", "2004-02-29"],
  ["29", "2", "2005", null],
  ["31", "4", "1990", null],
  ["1", "13", "1990", null],
  ["1", "1", "90", null],
  ["", "", "", null],
])("day %s of month %s of %s is %s", (day, month, year, iso) => {
  expect(birthDate({ day, month, year })).toBe(iso);
});

test("the second email may differ in case and spaces, but in nothing else", () => {
  expect(sameEmail(" Ada@Example.ORG ", "ada@example.org")).toBe(true);
  expect(sameEmail("ada@example.org", "ada@example.com")).toBe(false);
});

test("Back retraces the player's path", () => {
  const from = ["emailAgain", "gender", "password", "reset"];
  expect(from.map(stepBefore)).toEqual(["email", "name", "email", "password"]);
});

test("a refusal leads to the screen that asked, or stays put if no answer was at fault", () => {
  const fields = ["birth_date", "password", undefined];
  expect(fields.map(stepToMend)).toEqual(["birthDate", "newPassword", "reminder"]);
});
