import type { Schemas } from "../shell";
import { formatMoney } from "./money";

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

export function priceOf({ quote }: Schemas["AdOrderView"]): string {
  return formatMoney(quote.price.amount, quote.price.currency);
}

export function providerName(provider: string): string {
  return provider.charAt(0).toUpperCase() + provider.slice(1);
}

/** An ad's days are UTC days, wherever its advertiser is. */
export function shortDate(epochSeconds: number): string {
  const date = new Date(epochSeconds * 1000);
  return date.toLocaleDateString([], { day: "numeric", month: "short", timeZone: "UTC" });
}
