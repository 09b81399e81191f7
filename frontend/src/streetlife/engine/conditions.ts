import type { Life } from "./life";
import { roll } from "./luck";
import { type AgeGroup, type Conditions, type Measure, PHASES } from "./vocabulary";
import { ageOf, cityOf, dateOf, festivalOf, seasonOf, spotOf } from "./world";

type Tests = {
  [Name in keyof Conditions]-?: (life: Life, wanted: Required<Conditions>[Name]) => boolean;
};

export function measure(life: Life, name: Measure): number {
  if (name === "wealth") return life.cash + life.stash;
  return name === "cash" || name === "stash" ? life[name] : life.needs[name];
}

export function counter(life: Life, name: string): number {
  return life.counters[name] ?? 0;
}

function ageGroup(age: number): AgeGroup {
  if (age < 26) return "young";
  return age < 55 ? "adult" : "old";
}

function each(limits: object, holds: (name: string, limit: number) => boolean): boolean {
  return Object.entries(limits).every(([name, limit]) => holds(name, limit));
}

export const TESTS: Tests = {
  minDay: (life, day) => life.day >= day,
  maxDay: (life, day) => life.day <= day,
  minAge: (life, age) => ageOf(life) >= age,
  maxAge: (life, age) => ageOf(life) <= age,
  ageGroups: (life, groups) => groups.includes(ageGroup(ageOf(life))),
  cities: (life, ids) => ids.includes(life.city),
  notCities: (life, ids) => !ids.includes(life.city),
  climates: (life, climates) => climates.includes(cityOf(life).climate),
  spots: (life, ids) => ids.includes(life.spot),
  scenes: (life, scenes) => scenes.includes(spotOf(life).scene),
  weather: (life, kinds) => kinds.includes(life.weather),
  phases: (life, phases) => phases.includes(PHASES[life.phase]),
  months: (life, months) => months.includes(dateOf(life).month),
  festival: (life, wanted) => (festivalOf(life) !== undefined) === wanted,
  festivals: (life, ids) => ids.includes(festivalOf(life)?.id ?? ""),
  traits: (life, ids) => ids.every((id) => life.traits.includes(id)),
  anyTraits: (life, ids) => ids.some((id) => life.traits.includes(id)),
  notTraits: (life, ids) => !ids.some((id) => life.traits.includes(id)),
  flags: (life, flags) => flags.every((flag) => life.flags[flag]),
  anyFlags: (life, flags) => flags.some((flag) => life.flags[flag]),
  notFlags: (life, flags) => !flags.some((flag) => life.flags[flag]),
  items: (life, ids) => ids.every((id) => life.items[id]),
  notItems: (life, ids) => !ids.some((id) => life.items[id]),
  origins: (life, ids) => ids.includes(life.origin),
  min: (life, limits) => each(limits, (name, least) => measure(life, name as Measure) >= least),
  max: (life, limits) => each(limits, (name, most) => measure(life, name as Measure) <= most),
  counters: (life, limits) => each(limits, (name, least) => counter(life, name) >= least),
  maxCounters: (life, limits) => each(limits, (name, most) => counter(life, name) <= most),
  companion: (life, wanted) => life.companion === wanted,
  hasFamily: (life, wanted) => life.hasFamily === wanted,
  sheltered: (life, wanted) => life.sheltered === wanted,
  shelter: (life, grades) => grades.includes(cityOf(life).shelter),
  inSeason: (life, seasons) => seasons.includes(seasonOf(life)),
  afterActions: (life, ids) => ids.includes(life.lastAction ?? ""),
  // Left to `comesTrue`, so that a screen can ask what holds without rolling the dice.
  chance: () => true,
};

/** The first condition that does not hold, if any. */
export function unmet(life: Life, conditions: Conditions = {}): keyof Conditions | undefined {
  for (const key in conditions) {
    const name = key as keyof Conditions;
    if (!TESTS[name](life, conditions[name] as never)) return name;
  }
  return undefined;
}

export function holds(life: Life, conditions?: Conditions): boolean {
  return unmet(life, conditions) === undefined;
}

export function comesTrue(life: Life, conditions?: Conditions): boolean {
  if (!holds(life, conditions)) return false;
  return conditions?.chance === undefined || roll(life) < conditions.chance;
}
