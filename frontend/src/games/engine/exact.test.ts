import { expect, test } from "vitest";
import { angleOf, cos, range, sin, wrapped } from "./exact";

test("our own trigonometry is as close as it says", () => {
  for (const angle of range(400).map((step) => step / 10 - 20)) {
    expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(0.000004);
    expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(0.000004);
    expect(Math.abs(wrapped(angleOf(Math.cos(angle), Math.sin(angle)) - angle))).toBeLessThan(
      0.002,
    );
  }
});
