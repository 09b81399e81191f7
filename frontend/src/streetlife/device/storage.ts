/** What is saved on the device. Whatever cannot be read is set aside, never written over. */

import { type ReadonlySignal, signal } from "@preact/signals";

const FORMAT = 1;

/** The text of each save that this visit could not read. */
export const damaged = signal<string[]>([]);
export const unsaved = signal(false);

export interface Saved<Value> {
  readonly kept: ReadonlySignal<Value>;
  /** Says whether the device took it. Either way it holds until the page closes. */
  write(value: Value): boolean;
  /** Holds a value until the page closes, and leaves the device's copy alone. */
  hold(value: Value): void;
  /** For a save that has the right shape, and still turns out to make no sense. */
  setAside(): void;
}

export function saved<Value>(
  name: string,
  initial: Value,
  isSound: (stored: Value) => boolean,
): Saved<Value> {
  const key = `newtown.street.${name}`;
  const kept = signal(initial);
  let isWritable = true;

  function read(): void {
    const text = stored(key);
    const save = text === null ? { value: initial } : parsed(text, isSound);
    if (save) kept.value = save.value;
    else setAside();
  }

  function setAside(): void {
    const text = stored(key) ?? "";
    damaged.value = [...damaged.peek(), text];
    isWritable = store(`${key}.damaged.${Date.now()}`, text);
    if (isWritable) localStorage.removeItem(key);
    kept.value = initial;
  }

  function hold(value: Value): void {
    kept.value = value;
  }

  function write(value: Value): boolean {
    const isStored = isWritable && store(key, JSON.stringify({ format: FORMAT, value }));
    unsaved.value = !isStored;
    hold(value);
    return isStored;
  }

  read();
  // Without this, a second tab would write its older copy over what the first has added.
  addEventListener("storage", (event) => event.key === key && read());
  return { kept, write, hold, setAside };
}

function parsed<Value>(text: string, isSound: (stored: Value) => boolean): { value: Value } | null {
  try {
    const { format, value } = JSON.parse(text);
    return format === FORMAT && isSound(value) ? { value } : null;
  } catch {
    return null;
  }
}

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
