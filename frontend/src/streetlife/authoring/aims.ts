/** Works back from some conditions, through the content, to what a life should do next. */

import { ACTIONS, EVENTS } from "../content";
import { counter, holds, measure } from "../engine/conditions";
import type { Life } from "../engine/life";
import type { Conditions, Measure } from "../engine/vocabulary";
import { cityOf, spotOf } from "../engine/world";
import {
  demands,
  FROM_THE_ENGINE,
  gains,
  type Holding,
  holdings,
  type Source,
  sourcesIn,
} from "./sources";

export interface Aims {
  wanted: Set<Holding>;
  /** Had already, and needed still. */
  kept: Set<Holding>;
  shunned: Set<Holding>;
  raise: Set<Measure>;
  lower: Set<Measure>;
  actions: Set<string>;
  spots: string[];
}

// A kindness comes from a hundred events. It is taken when offered, not sought.
const MOST_EVENTS_TO_SEEK = 8;

const SOURCES = new Map<Holding, Source[]>();
for (const source of sourcesIn({
  actions: Object.values(ACTIONS),
  events: Object.values(EVENTS),
})) {
  for (const holding of gains(source.effects)) {
    SOURCES.set(holding, [...(SOURCES.get(holding) ?? []), source]);
  }
}

function has(life: Life, holding: Holding, { counters = {} }: Conditions): boolean {
  const [kind, name] = holding.split(" ");
  if (kind === "counter") return counter(life, name) >= counters[name];
  if (kind === "trait") return life.traits.includes(name);
  if (kind === "dog") return life.companion;
  return name in (kind === "flag" ? life.flags : life.items);
}

/** Whether the things that no move changes, short of leaving the city, allow these conditions. */
function isBornFor(life: Life, conditions: Conditions): boolean {
  const { cities, notCities, climates, shelter, origins, hasFamily, notTraits } = conditions;
  const { minAge, maxAge, ageGroups, weather, inSeason } = conditions;
  const fixed = { cities, notCities, climates, shelter, origins, hasFamily, notTraits };
  const given = Object.entries({ ...fixed, minAge, maxAge, ageGroups }).filter(([, wanted]) => {
    return wanted !== undefined;
  });
  const { snow, coldMonths } = cityOf(life).seasons;
  if (!snow && weather?.every((kind) => kind === "snow")) return false;
  if (coldMonths.length === 0 && inSeason?.every((season) => season === "cold")) return false;
  return holds(life, Object.fromEntries(given));
}

/** Whether this life could ever come to meet these conditions, as far as its birth decides. */
export function isOpenTo(life: Life, conditions: Conditions = {}, path: Holding[] = []): boolean {
  const canGet = (holding: Holding) => {
    if (has(life, holding, conditions) || holding in FROM_THE_ENGINE) return true;
    if (path.includes(holding)) return false;
    return (SOURCES.get(holding) ?? []).some((source) =>
      source.conditions.every((each) => isOpenTo(life, each, [...path, holding])),
    );
  };
  return isBornFor(life, conditions) && demands(conditions).every((any) => any.some(canGet));
}

function seek(life: Life, holding: Holding, aims: Aims): void {
  if (aims.wanted.has(holding)) return;
  aims.wanted.add(holding);
  if (holding in FROM_THE_ENGINE) pursue(life, FROM_THE_ENGINE[holding], aims);
  const sources = SOURCES.get(holding) ?? [];
  const action = sources.find(({ event }) => !event);
  if (action) {
    pursueAction(life, action.id, aims);
  } else if (new Set(sources.map(({ id }) => id)).size <= MOST_EVENTS_TO_SEEK) {
    for (const { id, event, conditions } of sources) {
      const isSpent = (event?.once || event?.forced) && life.happenedOn[id];
      if (isSpent || !isBornFor(life, conditions[0])) continue;
      for (const each of conditions) pursue(life, each, aims);
    }
  }
}

function pursueAction(life: Life, id: string, aims: Aims): void {
  if (aims.actions.has(id)) return;
  aims.actions.add(id);
  const { conditions = {}, cost = 0 } = ACTIONS[id];
  pursue(life, conditions, aims);
  if (measure(life, "wealth") < cost) aims.raise.add("wealth");
}

function pursue(life: Life, conditions: Conditions, aims: Aims): void {
  for (const any of demands(conditions)) {
    const had = any.find((holding) => has(life, holding, conditions));
    if (had) aims.kept.add(had);
    else for (const holding of any) seek(life, holding, aims);
  }
  const { notFlags, notItems, notTraits, maxCounters = {}, min = {}, max = {} } = conditions;
  const shunned = [
    ...holdings("flag", notFlags),
    ...holdings("item", notItems),
    ...holdings("trait", notTraits),
    ...holdings("counter", Object.keys(maxCounters)),
  ];
  for (const holding of shunned) aims.shunned.add(holding);
  for (const [name, least] of Object.entries(min) as [Measure, number][]) {
    if (measure(life, name) < least) aims.raise.add(name);
  }
  for (const [name, most] of Object.entries(max) as [Measure, number][]) {
    if (measure(life, name) > most) aims.lower.add(name);
  }
  if (conditions.afterActions) pursueAction(life, conditions.afterActions[0], aims);
  pursuePlace(life, conditions, aims);
}

function pursuePlace(life: Life, { spots, scenes }: Conditions, aims: Aims): void {
  if (aims.spots.length > 0 || !(spots || scenes)) return;
  const right = cityOf(life).spots.filter(({ id, scene }) => {
    return (spots?.includes(id) ?? true) && (scenes?.includes(scene) ?? true);
  });
  aims.spots = right.map(({ id }) => id);
  const isBarred = right.every(({ minRep = 0 }) => life.needs.rep < minRep);
  if (isBarred && !right.includes(spotOf(life))) aims.raise.add("rep");
}

export function aimsOf(life: Life, conditions: Conditions = {}): Aims {
  const aims: Aims = {
    wanted: new Set(),
    kept: new Set(),
    shunned: new Set(),
    raise: new Set(),
    lower: new Set(),
    actions: new Set(),
    spots: [],
  };
  pursue(life, conditions, aims);
  return aims;
}
