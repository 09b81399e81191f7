/** Each word that content can use does what the authors' page says. */

import { expect, test } from "vitest";
import { newLife } from "./birth";
import { comesTrue, holds, TESTS } from "./conditions";
import { applyEffects } from "./effects";

/** A woman of 30, on the afternoon of 13 April, her tenth day, at a station in Bangkok. */
function someone() {
  return {
    ...newLife(1),
    ...{ day: 10, firstDate: 93, birthday: 0, firstAge: 30, phase: 1, weather: "rain" },
    ...{ city: "bangkok", spot: "hua_lamphong", origin: "migrant", lastAction: "beg" },
    ...{ traits: ["shy"], flags: { sick: true }, items: { water: 1 }, counters: { busks: 2 } },
    ...{ cash: 4, stash: 6, companion: true, hasFamily: true, sheltered: false },
    needs: {
      health: 50,
      hunger: 50,
      thirst: 50,
      hygiene: 50,
      hope: 50,
      energy: 50,
      rep: 50,
      heat: 50,
    },
  };
}

const TRUE_AND_FALSE = {
  minDay: [10, 11],
  maxDay: [10, 9],
  minAge: [30, 31],
  maxAge: [30, 29],
  ageGroups: [["adult"], ["young", "old"]],
  cities: [["paris", "bangkok"], ["paris"]],
  notCities: [["paris"], ["paris", "bangkok"]],
  climates: [["tropical"], ["arid"]],
  spots: [["hua_lamphong"], ["khao_san"]],
  scenes: [["station"], ["park"]],
  weather: [["rain"], ["clear"]],
  phases: [["afternoon"], ["night"]],
  months: [[4], [3, 5]],
  festival: [true, false],
  festivals: [["songkran"], ["loy_krathong"]],
  traits: [["shy"], ["shy", "proud"]],
  anyTraits: [["shy", "proud"], ["proud"]],
  notTraits: [["proud"], ["shy", "proud"]],
  flags: [["sick"], ["sick", "room"]],
  anyFlags: [["sick", "room"], ["room"]],
  notFlags: [["room"], ["sick", "room"]],
  items: [["water"], ["water", "hat"]],
  notItems: [["hat"], ["water", "hat"]],
  origins: [["migrant"], ["widowed"]],
  min: [{ hope: 50, cash: 4, stash: 6, wealth: 10 }, { wealth: 11 }],
  max: [{ heat: 50, wealth: 10 }, { cash: 3 }],
  counters: [{ busks: 2 }, { friends: 1 }],
  maxCounters: [{ busks: 2, friends: 0 }, { busks: 1 }],
  companion: [true, false],
  hasFamily: [true, false],
  sheltered: [false, true],
  shelter: [["fair"], ["poor"]],
  inSeason: [["hot"], ["wet"]],
  afterActions: [["beg"], ["busk"]],
  chance: [1, 0],
};

test.each(Object.keys({ ...TESTS, ...TRUE_AND_FALSE }))("the condition %s", (name) => {
  const answers = TRUE_AND_FALSE[name].map((wanted) => comesTrue(someone(), { [name]: wanted }));
  expect(answers).toEqual([true, false]);
});

test("asking what holds rolls no dice", () => {
  const life = someone();
  expect(holds(life, { chance: 0 })).toBe(true);
  expect(life).toEqual(someone());
});

test.each([
  [{ hunger: 9, thirst: -9, hygiene: 80 }, { needs: { hunger: 59, thirst: 41, hygiene: 100 } }],
  [
    { hope: -80, energy: 1, rep: 2, heat: 3 },
    { needs: { hope: 0, energy: 51, rep: 52, heat: 53 } },
  ],
  [{ health: 7 }, { needs: { health: 57 } }],
  [
    { health: -99, cause: "storm" },
    { needs: { health: 0 }, cause: "storm" },
  ],
  [{ cash: 1.5 }, { cash: 5.5, stash: 6 }],
  [{ cash: -5 }, { cash: 0, stash: 5 }],
  [
    { cashPct: -50, stashPct: 50 },
    { cash: 2, stash: 9 },
  ],
  [{ counters: { busks: -5, friends: 1 } }, { counters: { busks: 0, friends: 1 } }],
  [{ addTraits: ["shy", "limp"] }, { traits: ["shy", "limp"] }],
  [
    { companion: false, sheltered: true },
    { companion: false, sheltered: true },
  ],
])("the effect %j", (effects, after) => {
  const life = someone();
  applyEffects(life, effects);
  expect(life).toMatchObject(after);
});

test("flags and items come and go", () => {
  const life = someone();
  applyEffects(life, { flags: ["room"], unflags: ["sick"], items: { water: -9, food: 20 } });
  expect([life.flags, life.items]).toEqual([{ room: true }, { food: 9 }]);
});

test("a range gives every amount from its least to its most", () => {
  const amounts = Array.from({ length: 60 }, (_, luck) => {
    const life = { ...someone(), luck };
    applyEffects(life, { hope: [1, 3] });
    return life.needs.hope - 50;
  });
  expect(new Set(amounts)).toEqual(new Set([1, 2, 3]));
});

test("a blow lands harder in a harder city, and after years on the street", () => {
  const harm = (changes) => {
    const life = { ...someone(), ...changes };
    applyEffects(life, { health: -20 });
    return 50 - life.needs.health;
  };
  expect(harm({ city: "lagos" })).toBeGreaterThan(harm({}));
  expect([harm({ day: 1095 }), harm({ day: 4000 })]).toEqual([2 * harm({}), 2 * harm({})]);
});
