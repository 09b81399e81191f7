import type { Schemas } from "../../shell";

export type Day = Schemas["DayFigures"];
export type Direction = "minted" | "burned";

export function dayLabel({ date }: Day): string {
  return new Date(date).toLocaleDateString([], { day: "numeric", month: "short", timeZone: "UTC" });
}

/** Mint created or burned over some days: for one reason, or for all of them. */
export function flow(days: Day[], direction: Direction, reason?: string): number {
  const amounts = days.flatMap((day) =>
    reason ? (day[direction][reason] ?? 0) : Object.values(day[direction]),
  );
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** Every reason that mint was created or burned for, the largest first. */
export function reasonsOf(days: Day[]): string[] {
  const reasons = new Set(days.flatMap((day) => Object.keys({ ...day.minted, ...day.burned })));
  const size = (reason: string) => flow(days, "minted", reason) + flow(days, "burned", reason);
  return [...reasons].sort((first, second) => size(second) - size(first));
}
