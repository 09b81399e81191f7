import actions from "./actions.json";
import cities from "./cities.json";
import endings from "./endings.json";
import events from "./events";
import items from "./items.json";
import origins from "./origins.json";
import type { Manuscript } from "./read";
import traits from "./traits.json";

/** The content as it was written, before any check. */
export const MANUSCRIPT: Manuscript = { actions, cities, endings, events, items, origins, traits };
