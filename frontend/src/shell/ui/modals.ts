import { signal } from "@preact/signals";

/** The ids of the open dialogs, topmost last. */
export const openDialogs = signal<string[]>([]);
