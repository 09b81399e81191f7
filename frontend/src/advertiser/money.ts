/** Real money: integer minor units, as people type them and as they read them. */

export interface Currency {
  currency: string;
  symbol: string;
  decimals: number;
}

export type Reading = { amount: number } | { problem: string };

/** Whole units, plain or in groups of three, and then perhaps one or two decimals. */
const AMOUNT =
  /^(?<whole>\d+|[1-9]\d{0,2}(?<gap>[,.' ])\d{3}(?:\k<gap>\d{3})*)(?:(?<point>[.,])(?<minor>\d{1,2}))?$/;
/** One dot before three digits is thousands in Berlin and decimals in Lagos. */
const AMBIGUOUS = /^\d{1,3}\.\d{3}$/;

export function readAmount(typed: string, { currency, symbol, decimals }: Currency): Reading {
  const signs = [currency, symbol.trim(), ...(currency === "NGN" ? ["NAIRA", "N", "#"] : [])];
  let text = typed.normalize("NFKC").toUpperCase().replaceAll("’", "'").trim();
  for (const sign of signs) {
    if (text.startsWith(sign)) text = text.slice(sign.length).trim();
    if (text.endsWith(sign)) text = text.slice(0, -sign.length).trim();
  }
  if (AMBIGUOUS.test(text)) {
    return { problem: `If you mean thousands, leave out the dot: ${text.replace(".", "")}.` };
  }
  const parts = AMOUNT.exec(text)?.groups;
  if (!parts || (parts.gap && parts.gap === parts.point)) {
    return { problem: `Type the budget as an amount in ${currency}, such as 5,000.` };
  }
  const hundredths = Number(parts.whole.replace(/\D/g, "") + (parts.minor ?? "").padEnd(2, "0"));
  if (decimals === 0 && hundredths % 100 !== 0) return { problem: `${currency} has no decimals.` };
  return { amount: decimals === 0 ? hundredths / 100 : hundredths };
}

/** Such as ₦5,000 or ₦5,000.50. */
export function formatMoney(amount: number, currency: string): string {
  const format = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
    trailingZeroDisplay: "stripIfInteger",
  });
  return format.format(amount / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
}
