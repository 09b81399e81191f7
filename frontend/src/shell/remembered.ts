import { type Signal, signal } from "@preact/signals";

/** A signal kept on this device. Where storage is blocked or full, it lasts for the visit. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const key = `newtown.${name}`;
  const kept = signal(initial);
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null) kept.value = JSON.parse(stored);
  } catch {
    // Unreadable: start from the initial value.
  }
  kept.subscribe((value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Unwritable: the signal still holds it.
    }
  });
  return kept;
}
