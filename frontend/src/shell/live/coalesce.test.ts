import { expect, test } from "vitest";
import { coalesce } from "./coalesce";

test("a burst of callers costs two reads, and the later callers see the later state", async () => {
  let state = "old";
  const seen = [];
  const refresh = coalesce(async () => {
    seen.push(state);
  });

  const first = refresh();
  state = "new";
  await Promise.all([first, refresh(), refresh(), refresh()]);

  expect(seen).toEqual(["old", "new"]);
});
