import { signal } from "@preact/signals";

export type ToastTone = "info" | "good" | "bad";

export interface Toast {
  text: string;
  tone: ToastTone;
}

const SHOWN_MS = 4500;
const MOST_AT_ONCE = 3;

export const toasts = signal<Toast[]>([]);

/** Say something briefly. Repeating a message renews it rather than stacking it. */
export function toast(text: string, tone: ToastTone = "info"): void {
  const added = { text, tone };
  const others = toasts.peek().filter((shown) => shown.text !== text);
  toasts.value = [...others, added].slice(-MOST_AT_ONCE);
  setTimeout(() => {
    toasts.value = toasts.value.filter((shown) => shown !== added);
  }, SHOWN_MS);
}
