/** The price as the form shows it. The server works it out again, and its answer is the order. */
import type { Schemas } from "../../shell";
import { formatMoney, readAmount } from "../money";

export type Offer = Schemas["AdOffer"];

export interface Budget {
  /** As typed. */
  weekly: string;
  weeks: number;
}

export interface Quote {
  weekly_budget: number;
  weeks: number;
  total: number;
  taps: number;
}

export function quoteFor(budget: Budget, offer: Offer): Quote | { problem: string } {
  const reading = readAmount(budget.weekly, offer);
  if ("problem" in reading) return reading;
  const money = (amount: number): string => formatMoney(amount, offer.currency);
  const total = reading.amount * budget.weeks;
  if (reading.amount < offer.least_weekly) {
    return { problem: `The smallest weekly budget is ${money(offer.least_weekly)}.` };
  }
  if (total > offer.most_an_order) {
    return {
      problem: `One order can be at most ${money(offer.most_an_order)}. Lower the budget or the weeks.`,
    };
  }
  const taps = Math.floor((total * 100) / (offer.mint_price * offer.tap_reward));
  return { weekly_budget: reading.amount, weeks: budget.weeks, total, taps };
}

export function smallestBudget(offer: Offer): Budget {
  return { weekly: (offer.least_weekly / 10 ** offer.decimals).toLocaleString("en"), weeks: 1 };
}
