/** What is saved on the device. Whatever cannot be read is set aside, never written over. */

import { type Signal, signal } from "@preact/signals";

const FORMAT = 1;

export const damaged = signal(false);
export const unsaved = signal(false);

export interface Saved<Value> {
  readonly kept: Signal<Value>;
  write(value: Value): void;
}

/** `revive` checks a stored value, and throws if it is not what it should be. */
export function saved<Value>(name: string, initial: Value, revive: (stored: Value) => Value) {
  const key = `newtown.street.${name}`;
  const kept = signal(initial);
  let isWritable = true;
  let text: string | null = null;
  try {
    text = localStorage.getItem(key);
    if (text !== null) {
      const { format, value } = JSON.parse(text);
      if (format !== FORMAT) throw new Error(`Format ${format}`);
      kept.value = revive(value);
    }
  } catch {
    if (text !== null) isWritable = setAside(key, text);
  }

  function write(value: Value): void {
    kept.value = value;
    try {
      if (isWritable) localStorage.setItem(key, JSON.stringify({ format: FORMAT, value }));
      unsaved.value = !isWritable;
    } catch {
      unsaved.value = true;
    }
  }
  return { kept, write } satisfies Saved<Value>;
}

function setAside(key: string, text: string): boolean {
  damaged.value = true;
  try {
    localStorage.setItem(`${key}.damaged.${Date.now()}`, text);
    localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
