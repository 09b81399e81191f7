/** The content by id. Its shapes are in `engine/vocabulary.ts`, and the validator checks them. */

import type * as Shapes from "../engine/vocabulary";
import actions from "./actions.json";
import cities from "./cities.json";
import endings from "./endings.json";
import events from "./events";
import items from "./items.json";
import origins from "./origins.json";
import traits from "./traits.json";

function byId<T extends { id: string }>(entries: unknown[]): Record<string, T> {
  return Object.fromEntries((entries as T[]).map((entry) => [entry.id, entry]));
}

export const ACTIONS = byId<Shapes.Activity>(actions);
export const CITIES = byId<Shapes.City>(cities);
export const ENDINGS = byId<Shapes.Ending>(endings);
export const EVENTS = byId<Shapes.StoryEvent>(events);
export const ITEMS = byId<Shapes.Item>(items);
export const ORIGINS = byId<Shapes.Origin>(origins);
export const TRAITS = byId<Shapes.Trait>(traits);
