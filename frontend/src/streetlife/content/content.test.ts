/** Checks the content's references, and that it is whole in both languages. */

import * as lucide from "lucide-preact";
import { expect, test } from "vitest";
import { componentName } from "../../../tools/content-icons.mjs";
import { TESTS } from "../engine/conditions";
import { CAUSES, NEEDS } from "../engine/vocabulary";
import en from "../words/en.json";
import th from "../words/th.json";
import { ACTIONS, CITIES, ENDINGS, EVENTS, ITEMS, ORIGINS, TRAITS } from ".";
import events from "./events";

function* objectsIn(value) {
  if (typeof value !== "object") return;
  if (!Array.isArray(value)) yield value;
  for (const child of Object.values(value)) yield* objectsIn(child);
}

const everything = [...objectsIn([ACTIONS, CITIES, ENDINGS, EVENTS, ITEMS, ORIGINS, TRAITS])];
const conditions = everything.flatMap((entry) => entry.conditions ?? []);
const effects = everything
  .flatMap((entry) => [entry.effects, entry.use, entry.daily])
  .filter(Boolean);
const named = (list, ...fields) =>
  list.flatMap((entry) =>
    fields.flatMap((field) => {
      const value = entry[field] ?? [];
      return Array.isArray(value) ? value : Object.keys(value);
    }),
  );
const missing = (used, known) => [...new Set(used)].filter((name) => !known.includes(name));
const idsInCities = (field) =>
  Object.values(CITIES).flatMap((city) => city[field].map(({ id }) => id));

test("every text is there in Thai and in English", () => {
  for (const entry of everything) {
    for (const field of Object.keys(entry).filter((key) => /_(en|th)$/.test(key))) {
      const stem = field.slice(0, -3);
      expect(entry[`${stem}_th`], entry[field]).toMatch(/[ก-๛]/);
      expect(entry[`${stem}_en`], entry[field]).toMatch(/^[^ก-๛]+$/);
      expect(entry[field].replace(/{(name|city|dog|charity|spot)}/g, "")).not.toContain("{");
    }
  }
  expect(Object.keys(th).sort()).toEqual(Object.keys(en).sort());
});

test("conditions and effects use only the engine's vocabulary", () => {
  const others =
    "cash cashPct stashPct items flags unflags counters addTraits companion sheltered cause";
  expect(missing(conditions.flatMap(Object.keys), Object.keys(TESTS))).toEqual([]);
  expect(missing(effects.flatMap(Object.keys), [...NEEDS, ...others.split(" ")])).toEqual([]);
});

test("whatever is named exists", () => {
  const both = [...conditions, ...effects];
  const traits = named(both, "traits", "anyTraits", "notTraits", "addTraits");
  expect(missing(named(both, "items", "notItems"), Object.keys(ITEMS))).toEqual([]);
  expect(missing(traits, Object.keys(TRAITS))).toEqual([]);
  expect(missing(named(conditions, "afterActions"), Object.keys(ACTIONS))).toEqual([]);
  expect(missing(named(conditions, "origins"), Object.keys(ORIGINS))).toEqual([]);
  expect(missing(named(conditions, "cities", "notCities"), Object.keys(CITIES))).toEqual([]);
  expect(missing(named(conditions, "spots"), idsInCities("spots"))).toEqual([]);
  expect(missing(named(conditions, "festivals"), idsInCities("festivals"))).toEqual([]);
  const icons = everything.flatMap((entry) => entry.icon ?? []);
  expect(icons.filter((icon) => !(componentName(icon) in lucide))).toEqual([]);
});

test("every flag and counter that is asked for is set somewhere", () => {
  const setByEngine = ["lost_room", "had_fortune", "nightsInRoom"];
  const set = [...named(effects, "flags", "counters"), ...setByEngine];
  expect(missing(named(conditions, "flags", "anyFlags", "counters"), set)).toEqual([]);
});

test("every event has its own id and text, and a choice that is always open", () => {
  expect(new Set(events.map(({ id }) => id)).size).toBe(events.length);
  expect(new Set(events.map(({ text_en }) => text_en)).size).toBe(events.length);
  const shut = events.filter(({ choices }) => choices?.every((choice) => choice.conditions));
  expect(shut.map(({ id }) => id)).toEqual([]);
});

test("every cause of death has an ending that needs nothing more", () => {
  const plain = Object.values(ENDINGS).filter((ending) => !ending.conditions);
  expect(missing(CAUSES, named(plain, "death"))).toEqual([]);
});
