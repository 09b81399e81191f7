import { expect, test } from "vitest";
import { formatCountdown, formatMint } from "./format";

test.each([
  [0, "₥0"],
  [10, "₥0.10"],
  [2666, "₥26.66"],
  [120_000, "₥1,200"],
  [-3334, "−₥33.34"],
])("%i hundredths read %s", (amount, text) => {
  expect(formatMint(amount)).toBe(text);
});

test("a signed amount shows a plus only for a gain", () => {
  const signed = [500, 0, -500].map((amount) => formatMint(amount, { signed: true }));
  expect(signed).toEqual(["+₥5", "₥0", "−₥5"]);
});

test("a countdown rounds up and stops at zero", () => {
  expect([3480, 59.2, 5, -3].map(formatCountdown)).toEqual(["58:00", "1:00", "0:05", "0:00"]);
});
