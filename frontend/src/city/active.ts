import { signal } from "@preact/signals";
import type { City } from "./layer";

/** The city on screen, or null in Lite. Importing this loads no three.js. */
export const activeCity = signal<City | null>(null);
