/** The content by id. Its shapes are in `engine/vocabulary.ts`. */

import { MANUSCRIPT } from "./manuscript";
import { loadContent } from "./read";

function byId<T extends { id: string }>(entries: T[]): Record<string, T> {
  return Object.fromEntries(entries.map((entry) => [entry.id, entry]));
}

const content = loadContent(MANUSCRIPT);

export const ACTIONS = byId(content.actions);
export const CITIES = byId(content.cities);
export const ENDINGS = byId(content.endings);
export const EVENTS = byId(content.events);
export const ITEMS = byId(content.items);
export const ORIGINS = byId(content.origins);
export const TRAITS = byId(content.traits);
