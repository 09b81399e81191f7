/** Small cards that say what somebody did, and offer an answer. */
import { signal } from "@preact/signals";
import { type Schemas, sound } from "../shell";

const SHOWN_MS = 10_000;
const MOST_AT_ONCE = 2;

export interface Prompt {
  from: Schemas["Resident"];
  text: string;
  button: string;
  act: () => unknown;
  /** Reactive. False once the matter has been dealt with some other way. */
  isOpen?: () => boolean;
}

export const prompts = signal<Prompt[]>([]);

export function dismiss(prompt: Prompt): void {
  prompts.value = prompts.value.filter((shown) => shown !== prompt);
}

/** A person's newer card replaces their older one, so nobody can fill the screen. */
export function showPrompt(prompt: Prompt): void {
  const others = prompts.peek().filter((shown) => shown.from.id !== prompt.from.id);
  prompts.value = [...others, prompt].slice(-MOST_AT_ONCE);
  sound.play("tap");
  setTimeout(() => dismiss(prompt), SHOWN_MS);
}
