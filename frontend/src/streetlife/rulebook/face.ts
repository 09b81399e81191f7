/**
 * All that a screen may ask of the rules. Every release's bundle exports it, and today's screens
 * show lives on any of them. So a name here, and a field of `Life`, is never removed or given a new
 * meaning, and a screen must manage without one that is added later.
 */

export { ACTIONS, EVENTS, ITEMS, ORIGINS, TRAITS } from "../content";
export { destinations, obstacle, payFactor } from "../engine/actions";
export { newLife } from "../engine/birth";
export { measure } from "../engine/conditions";
export { openChoices, outcomeOf } from "../engine/events";
export { decode, encode } from "../engine/log";
export { advance, step } from "../engine/step";
export { summarize } from "../engine/summary";
export { ageOf, cityOf, festivalOf, spotOf } from "../engine/world";
