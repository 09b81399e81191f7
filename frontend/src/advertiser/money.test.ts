import { expect, test } from "vitest";
import { formatMoney, readAmount } from "./money";

const NAIRA = { currency: "NGN", symbol: "₦", decimals: 2 };
const YEN = { currency: "JPY", symbol: "¥", decimals: 0 };

test.each([
  "5000",
  "5,000",
  "₦5 000",
  "5000.00",
  " NGN 5,000.00 ",
  "N5000",
  "5\u202f000",
  "5.000,00",
  "5’000",
  "５０００",
  "5000 naira",
])("%s is five thousand naira", (typed) => {
  expect(readAmount(typed, NAIRA)).toEqual({ amount: 500_000 });
});

test("kobo are exact", () => {
  expect(readAmount("5000.1", NAIRA)).toEqual({ amount: 500_010 });
  expect(readAmount("8,200.35", NAIRA)).toEqual({ amount: 820_035 });
});

test.each(["", "lots", "-5000", "$5000", "5k", "1e4", "5,00,0", "5,000,00", "5000.005"])(
  "%s is not guessed at",
  (typed) => {
    expect(readAmount(typed, NAIRA)).toEqual({ problem: expect.stringContaining("NGN") });
  },
);

test("an amount that could mean two things says how to type it", () => {
  expect(readAmount("5.000", NAIRA)).toEqual({ problem: expect.stringContaining("5000") });
});

test("a currency with no decimals is counted in whole units", () => {
  expect(readAmount("¥5,000", YEN)).toEqual({ amount: 5000 });
  expect(readAmount("5000.50", YEN)).toEqual({ problem: "JPY has no decimals." });
  expect(formatMoney(5000, "JPY")).toBe("¥5,000");
});

test("decimals are shown only when there are some", () => {
  expect([500_000, 500_050].map((kobo) => formatMoney(kobo, "NGN"))).toEqual([
    "₦5,000",
    "₦5,000.50",
  ]);
});
