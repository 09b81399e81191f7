import { expect, test } from "vitest";
import { nearest } from "./nearest";

const TARGETS = [0, 50].map((left) => ({ left, right: left + 20, top: 0, bottom: 20 }));

test("a near miss means the closest target, and a wide one means none", () => {
  expect(nearest(TARGETS, { x: 30, y: 10 }, 24)).toBe(0);
  expect(nearest(TARGETS, { x: 40, y: 30 }, 24)).toBe(1);
  expect(nearest(TARGETS, { x: 35, y: 45 }, 24)).toBeUndefined();
  expect(nearest([], { x: 0, y: 0 }, 24)).toBeUndefined();
});
