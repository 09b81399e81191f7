/** Finds content that no life could ever meet, by reasoning about its conditions. */

import type { Content } from "../content/read";
import {
  CAUSES,
  type City,
  type Conditions,
  type Measure,
  type StoryEvent,
} from "../engine/vocabulary";
import { demands, FROM_THE_ENGINE, gains, type Holding, holdings, sourcesIn } from "./sources";

function overlaps<T>(wanted: T[] | undefined, there: T[]): boolean {
  return wanted?.some((each) => there.includes(each)) ?? true;
}

function canHoldIn(city: City, conditions: Conditions): boolean {
  const { cities, notCities, climates, shelter, spots, scenes, festivals, weather } = conditions;
  const { coldMonths, hotMonths, wetMonths, snow } = city.seasons;
  const months = { cold: coldMonths, hot: hotMonths, wet: wetMonths };
  const skies = { snow: snow ? coldMonths : [], cold: coldMonths, heatwave: hotMonths };
  const comes = (table: Record<string, number[]>, kinds?: string[]) => {
    return kinds?.some((kind) => table[kind]?.length !== 0) ?? true;
  };
  return (
    overlaps(cities, [city.id]) &&
    !notCities?.includes(city.id) &&
    overlaps(climates, [city.climate]) &&
    overlaps(shelter, [city.shelter]) &&
    city.spots.some(({ id, scene }) => overlaps(spots, [id]) && overlaps(scenes, [scene])) &&
    (!festivals || city.festivals.some(({ id }) => festivals.includes(id))) &&
    comes(months, conditions.inSeason) &&
    comes(skies, weather)
  );
}

function contradicts(conditions: Conditions): boolean {
  const { minDay = 1, maxDay = Infinity, minAge = 0, maxAge = Infinity } = conditions;
  const { min = {}, max = {}, counters = {}, maxCounters = {} } = conditions;
  const clash = (had: string[] = [], notHad: string[] = []) => overlaps(had, notHad);
  return (
    minDay > maxDay ||
    minAge > maxAge ||
    Object.entries(min).some(([name, least]) => least > (max[name as Measure] ?? Infinity)) ||
    Object.entries(counters).some(([name, least]) => least > (maxCounters[name] ?? Infinity)) ||
    clash(conditions.flags, conditions.notFlags) ||
    clash(conditions.items, conditions.notItems) ||
    clash(conditions.traits, conditions.notTraits)
  );
}

function unmetDemands(conditions: Conditions, had: Set<Holding>): Holding[][] {
  return demands(conditions).filter((any) => !any.some((holding) => had.has(holding)));
}

function whyNever(content: Content, had: Set<Holding>, conditions: Conditions = {}): string[] {
  const reasons = unmetDemands(conditions, had).map((any) => {
    return `needs ${any.join(" or ")}, which no life can get`;
  });
  if (contradicts(conditions)) reasons.push("has conditions that contradict each other");
  if (!content.cities.some((city) => canHoldIn(city, conditions))) {
    reasons.push("has conditions that hold in no city");
  }
  return reasons;
}

/** Everything that some life can come to have, starting from what lives are born with. */
function obtainable(content: Content): Set<Holding> {
  const inborn = content.traits.filter(({ earned }) => !earned).map(({ id }) => id);
  const had = new Set([
    ...holdings("trait", inborn),
    ...content.origins.flatMap(({ effects }) => gains(effects)),
  ]);
  const givers = [
    ...sourcesIn(content).map(({ conditions, effects }) => ({ conditions, gives: gains(effects) })),
    ...Object.entries(FROM_THE_ENGINE).map(([holding, conditions]) => {
      return { conditions: [conditions], gives: [holding] };
    }),
  ];
  for (let before = -1; had.size > before; ) {
    before = had.size;
    for (const { conditions, gives } of givers) {
      if (gives.every((holding) => had.has(holding))) continue;
      if (conditions.some((each) => whyNever(content, had, each).length > 0)) continue;
      for (const holding of gives) had.add(holding);
    }
  }
  return had;
}

function mistimed({ trigger, conditions = {} }: StoryEvent, { actions }: Content): boolean {
  const { afterActions, phases } = conditions;
  if (trigger === "day" || trigger === "birthday") {
    return afterActions !== undefined || !overlaps(phases, ["morning"]);
  }
  const after = actions.filter(({ id }) => overlaps(afterActions, [id]));
  return !after.some((action) => !phases || overlaps(action.conditions?.phases, phases));
}

export function unreachable(content: Content): string[] {
  const had = obtainable(content);
  const problems: string[] = [];
  const check = (where: string, conditions?: Conditions) => {
    problems.push(...whyNever(content, had, conditions).map((reason) => `${where}: ${reason}`));
  };
  for (const kind of ["actions", "endings", "events"] as const) {
    for (const { id, conditions } of content[kind]) check(`${kind}/${id}`, conditions);
  }
  for (const event of content.events) {
    const where = `events/${event.id}`;
    if (mistimed(event, content)) problems.push(`${where}: its trigger never comes at that time`);
    for (const [index, { conditions }] of (event.choices ?? []).entries()) {
      check(`${where}: choices[${index}]`, conditions);
    }
  }
  for (const [kind, list] of [
    ["item", content.items] as const,
    ["trait", content.traits] as const,
  ]) {
    const never = list.filter(({ id }) => !had.has(`${kind} ${id}`));
    problems.push(...never.map(({ id }) => `${kind}s/${id}: no life can get it`));
  }
  return problems;
}

/** Places where a life would be stuck, or where the content goes nowhere. */
export function deadEnds(content: Content): string[] {
  const { cities, endings, events } = content;
  const plain = endings.flatMap(({ conditions, death }) => (!conditions && death) || []);
  const all = [...sourcesIn(content).flatMap(({ conditions }) => conditions)];
  all.push(...endings.map(({ conditions = {} }) => conditions));
  const asked = new Set(
    all.flatMap(({ flags = [], anyFlags = [], notFlags = [] }) =>
      [flags, anyFlags, notFlags].flat(),
    ),
  );
  const unasked = sourcesIn(content).flatMap(({ id, event, effects }) =>
    (effects?.flags ?? [])
      .filter((flag) => !asked.has(flag))
      .map((flag) => `${event ? "events" : "actions"}/${id}: nothing asks for its flag ${flag}`),
  );
  return [
    ...new Set(unasked),
    ...CAUSES.filter((cause) => !plain.includes(cause)).map((cause) => {
      return `endings: a death by ${cause} needs an ending with no conditions`;
    }),
    ...endings
      .filter(({ death, conditions }) => !death && !conditions)
      .map(({ id }) => `endings/${id}: with no conditions it would end every life at once`),
    ...events
      .filter(({ choices }) => choices?.every((choice) => choice.conditions))
      .map(({ id }) => `events/${id}: needs a choice that is always open`),
    ...cities
      .filter(({ spots }) => spots.every((spot) => spot.minRep))
      .map(({ id }) => `cities/${id}: needs a spot that is open to a newcomer`),
  ];
}
