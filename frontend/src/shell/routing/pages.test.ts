import { expect, test } from "vitest";
import { matchPage } from "./pages";

const pages = ["/", "/games/:id", "/ops/*?"].map((path) => ({ path }));

test.each([
  ["/", "/"],
  ["/games/chess/", "/games/:id"],
  ["/ops", "/ops/*?"],
  ["/ops/ads/7", "/ops/*?"],
  ["/games", undefined],
  ["/opsx", undefined],
])("%s is served by %s", (path, pattern) => {
  expect(matchPage(pages, path)?.page.path).toBe(pattern);
});

test("parameters are decoded, and a malformed one is passed on as it came", () => {
  expect(matchPage(pages, "/games/a%20b").params).toEqual({ id: "a b" });
  expect(matchPage(pages, "/games/100%").params).toEqual({ id: "100%" });
});
