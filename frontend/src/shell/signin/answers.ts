/** What the pop-up asks, in what order, and where a refusal sends the player. */

export const NEW_PLAYER_STEPS = [
  "emailAgain",
  "name",
  "gender",
  "birthDate",
  "newPassword",
  "passwordAgain",
  "reminder",
] as const;

export type Step = "email" | "password" | "reset" | "banned" | (typeof NEW_PLAYER_STEPS)[number];

export const NO_ANSWERS = {
  email: "",
  emailAgain: "",
  name: "",
  gender: undefined as "man" | "woman" | undefined,
  day: "",
  month: "",
  year: "",
  password: "",
  passwordAgain: "",
  code: "",
};

export type Answers = typeof NO_ANSWERS;

/** How far into signing up a step is, from 1; 0 for the steps of a returning player. */
export function stepNumber(step: Step): number {
  return (NEW_PLAYER_STEPS as readonly Step[]).indexOf(step) + 1;
}

export function stepBefore(step: Step): Step {
  if (step === "reset") return "password";
  return NEW_PLAYER_STEPS[stepNumber(step) - 2] ?? "email";
}

const STEP_OF_FIELD: Record<string, Step> = {
  email: "email",
  name: "name",
  birth_date: "birthDate",
  password: "newPassword",
};

/** The screen on which a refused field can be mended. */
export function stepToMend(field: string | undefined): Step {
  return STEP_OF_FIELD[field ?? ""] ?? "reminder";
}

export function sameEmail(first: string, second: string): boolean {
  return first.trim().toLowerCase() === second.trim().toLowerCase();
}

/** The ISO date, or null if there is no such day. No time zone takes part. */
export function birthDate({
  day,
  month,
  year,
}: Pick<Answers, "day" | "month" | "year">): string | null {
  const iso = [year.trim(), month.trim().padStart(2, "0"), day.trim().padStart(2, "0")].join("-");
  if (!/^\d{4}-\d\d-\d\d$/.test(iso)) return null;
  // A day past the month's end rolls over instead of failing, so read the date back.
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : null;
}
