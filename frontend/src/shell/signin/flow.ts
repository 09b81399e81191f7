import { api } from "../api/client";
import { ApiError } from "../api/errors";
import type { Answers, Step } from "./answers";

/** What every screen of the pop-up is given. */
export interface Flow {
  answers: Answers;
  answer: (changes: Partial<Answers>) => void;
  /** Why the last attempt was refused. Typing clears it. */
  problem: string | null;
  busy: boolean;
  /** Run a screen's check. Whatever it throws becomes `problem`. */
  attempt: (check: () => unknown) => void;
  go: (step: Step, problem?: string) => void;
  finish: (greeting: string) => void;
}

export function refuse(message: string): never {
  throw new ApiError("bad_answer", message);
}

interface Checked {
  email?: string;
  name?: string;
  birth_date?: string;
  password?: string;
}

/** Ask the server about one answer. The others are context: a password must not echo a name. */
export async function checkAnswer(field: keyof Checked, body: Checked): Promise<void> {
  const { problems } = await api.post("/api/accounts/checks", { body });
  const problem = problems.find((found) => found.field === field);
  if (problem) refuse(problem.message);
}

/** Which answer a refused sign-up was about. The refusal has a code; the checks name its field. */
export async function refusedField(error: ApiError, body: Checked): Promise<string | undefined> {
  if (error.code === "email_taken") return "email";
  if (error.code === "offline") return undefined;
  const checked = await api.post("/api/accounts/checks", { body }).catch(() => null);
  return checked?.problems.find(({ code }) => code === error.code)?.field;
}
