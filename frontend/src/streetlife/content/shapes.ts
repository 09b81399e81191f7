/** What each kind of entry must look like: `engine/vocabulary.ts`, in a form that can be checked. */

import * as vocabulary from "../engine/vocabulary";
import {
  type Check,
  either,
  fields,
  isRecord,
  listOf,
  mapOf,
  name,
  number,
  oneOf,
  range,
  text,
  within,
  yesOrNo,
} from "./checks";

export type Kind = "actions" | "cities" | "endings" | "events" | "items" | "origins" | "traits";
/** A check for the id of each kind of thing that an entry can name. */
export type References = Record<Exclude<Kind, "endings" | "events"> | "spots" | "festivals", Check>;

const amount = either(Array.isArray, range, number);
const share = within(0, 1);
const multiple = within(0, 10);
const positive = within(0.0001, 1e9);
const month = oneOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], "a month from 1 to 12");
const cause = oneOf(vocabulary.CAUSES);
const measures = mapOf(oneOf([...vocabulary.NEEDS, "cash", "stash", "wealth"]), number);
const counters = mapOf(name, number);

function some(each: Check): Check {
  return listOf(each, 1);
}

function written(...names: string[]): Record<string, Check> {
  const keys = names.flatMap((field) => [`${field}_th`, `${field}_en`]);
  return Object.fromEntries(keys.map((key) => [key, text]));
}

/** Without `chance`, which only an event or an ending may have: the rest are shown on screen. */
function conditionFields(
  to: References,
): Record<Exclude<keyof vocabulary.Conditions, "chance">, Check> {
  return {
    minDay: positive,
    maxDay: positive,
    minAge: positive,
    maxAge: positive,
    ageGroups: some(oneOf(vocabulary.AGE_GROUPS)),
    cities: some(to.cities),
    notCities: some(to.cities),
    climates: some(oneOf(vocabulary.CLIMATES)),
    spots: some(to.spots),
    scenes: some(oneOf(vocabulary.SCENES)),
    weather: some(oneOf(vocabulary.WEATHERS)),
    phases: some(oneOf(vocabulary.PHASES)),
    months: some(month),
    festival: yesOrNo,
    festivals: some(to.festivals),
    traits: some(to.traits),
    anyTraits: some(to.traits),
    notTraits: some(to.traits),
    flags: some(name),
    anyFlags: some(name),
    notFlags: some(name),
    items: some(to.items),
    notItems: some(to.items),
    origins: some(to.origins),
    min: measures,
    max: measures,
    counters,
    maxCounters: counters,
    companion: yesOrNo,
    hasFamily: yesOrNo,
    sheltered: yesOrNo,
    shelter: some(oneOf(vocabulary.SHELTERS)),
    inSeason: some(oneOf(vocabulary.SEASONS)),
    afterActions: some(to.actions),
  };
}

function effectFields(to: References): Record<keyof vocabulary.Effects, Check> {
  return {
    health: amount,
    hunger: amount,
    thirst: amount,
    hygiene: amount,
    hope: amount,
    energy: amount,
    rep: amount,
    heat: amount,
    cash: amount,
    cashPct: within(-100, 1000),
    stashPct: within(-100, 1000),
    items: mapOf(to.items, number),
    flags: some(name),
    unflags: some(name),
    counters,
    addTraits: some(to.traits),
    companion: yesOrNo,
    sheltered: yesOrNo,
    cause,
  };
}

const spot = fields(
  {
    id: name,
    ...written("name"),
    scene: oneOf(vocabulary.SCENES),
    income: multiple,
    risk: multiple,
    police: multiple,
    tourists: multiple,
  },
  { minRep: within(1, 100) },
);

const city = fields({
  id: name,
  ...written("name", "charity"),
  flag: text,
  weight: positive,
  currency: text,
  meal: positive,
  dailyIncome: positive,
  milestoneCash: positive,
  baht: positive,
  climate: oneOf(vocabulary.CLIMATES),
  seasons: fields({
    hotMonths: listOf(month),
    wetMonths: listOf(month),
    coldMonths: listOf(month),
    snow: yesOrNo,
  }),
  shelter: oneOf(vocabulary.SHELTERS),
  difficulty: oneOf(vocabulary.DIFFICULTIES),
  spots: some(spot),
  festivals: listOf(
    fields({ id: name, ...written("name"), month, day: within(1, 31), days: within(1, 31) }),
  ),
  names: some(fields(written("name"))),
});

export function shapes(to: References): Record<Kind, Check> {
  const effects = fields({}, effectFields(to));
  const shown = fields({}, conditionFields(to));
  const rolled = fields({}, { ...conditionFields(to), chance: share });
  const outcome = fields(written("text"), { effects });
  const choice = either(
    (value) => isRecord(value) && "chance" in value,
    fields(
      { ...written("label"), chance: share, success: outcome, fail: outcome },
      { conditions: shown },
    ),
    fields(written("label", "text"), { conditions: shown, effects }),
  );
  const described = { id: name, ...written("name", "text") };
  const influence = {
    pay: mapOf(to.actions, multiple),
    harm: mapOf(cause, multiple),
    daily: effects,
  };
  return {
    cities: city,
    actions: fields(
      {
        ...described,
        icon: text,
        tab: oneOf(["earn", "needs", "people", "future"]),
        kind: oneOf(["activity", "save", "walk", "travel"]),
      },
      {
        conditions: shown,
        effects,
        cost: positive,
        pay: range,
        public: yesOrNo,
        indoors: yesOrNo,
        cooldown: positive,
      },
    ),
    endings: fields(
      {
        id: name,
        icon: text,
        ...written("title", "epitaph", "line"),
        rarity: oneOf(vocabulary.RARITIES),
        priority: number,
      },
      { conditions: rolled, death: some(cause), hidden: yesOrNo, taken: yesOrNo },
    ),
    events: fields(
      {
        id: name,
        icon: text,
        ...written("title", "text"),
        trigger: oneOf(["day", "action", "any", "birthday"]),
      },
      {
        weight: positive,
        tags: listOf(name),
        cooldown: positive,
        once: yesOrNo,
        forced: yesOrNo,
        major: yesOrNo,
        conditions: rolled,
        effects,
        choices: listOf(choice, 2),
      },
    ),
    items: fields({ ...described, icon: text }, { ...influence, use: effects }),
    origins: fields({ ...described, ages: range, family: share }, { effects }),
    traits: fields(described, { ...influence, earned: yesOrNo, excludes: some(to.traits) }),
  };
}
