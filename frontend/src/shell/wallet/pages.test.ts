import { expect, test } from "vitest";
import { withNewest, withOlder } from "./pages";

function page(ids, before) {
  return { entries: ids.map((id) => ({ id })), before };
}

test("a new movement goes on top, and pages already read stay", () => {
  expect(withNewest(page([4, 3, 2, 1], null), page([5, 4], "4"))).toEqual(
    page([5, 4, 3, 2, 1], null),
  );
});

test("after more than a page of new movements the list starts over, leaving no hole", () => {
  expect(withNewest(page([2, 1], null), page([9, 8], "8"))).toEqual(page([9, 8], "8"));
});

test("an older page is added only below the entry that it follows", () => {
  const older = page([2, 1], null);
  expect(withOlder(page([4, 3], "3"), "3", older)).toEqual(page([4, 3, 2, 1], null));
  expect(withOlder(page([9, 8], "8"), "3", older)).toEqual(page([9, 8], "8"));
});
