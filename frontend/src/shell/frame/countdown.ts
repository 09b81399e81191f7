import type { Schemas } from "../api/client";

type Timetable = Pick<Schemas["Town"], "phase" | "hunt_at" | "ends_at">;

const WARNING_SECONDS = 30;

export interface Countdown {
  secondsLeft: number;
  /** The last seconds of either phase. */
  beeping: boolean;
  /** The last seconds of the hour. */
  red: boolean;
}

export function phaseEndsAt(town: Timetable): number {
  return town.phase === "join" ? town.hunt_at : town.ends_at;
}

export function countdown(town: Timetable, now: number): Countdown {
  const secondsLeft = Math.max(0, Math.ceil(phaseEndsAt(town) - now));
  const closing = secondsLeft <= WARNING_SECONDS;
  return {
    secondsLeft,
    beeping: closing && secondsLeft > 0,
    red: closing && town.phase === "hunt",
  };
}
