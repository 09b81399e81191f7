import type { Light } from "./types";

export const LIGHT_LABELS: Record<Light["state"], string> = {
  free: "Free",
  duel: "In a duel",
  golden: "Golden",
};

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function duration(seconds: number): string {
  return seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");
}

export function scoreline({ wins, losses }: { wins: number; losses: number }): string {
  return `${count(wins, "win")}, ${count(losses, "loss", "losses")}`;
}
