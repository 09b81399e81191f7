/** What the game promises to hold. `authoring/validate.test.ts` checks that it is sound. */

import { expect, test, vi } from "vitest";
import { WAYS_OF_LIVING } from "../authoring/paths";
import { outcomes } from "../authoring/sources";
import { median } from "../authoring/table";
import { DIFFICULTIES } from "../engine/vocabulary";
import en from "../words/en.json";
import th from "../words/th.json";
import { ACTIONS, CITIES, ENDINGS, EVENTS } from ".";
import { MANUSCRIPT } from "./manuscript";
import { loadContent } from "./read";

const [cities, endings, events] = [CITIES, ENDINGS, EVENTS].map(Object.values);
const outcomesOf = (event) => (event.choices ?? []).flatMap(outcomes);
const flagsSetBy = (event) => outcomesOf(event).flatMap(({ effects }) => effects?.flags ?? []);
const waysOutOf = (story) =>
  endings.filter(({ conditions }) =>
    conditions?.flags?.some((flag) => story.flatMap(flagsSetBy).includes(flag)),
  );

test("there are more than 260 events, and 200 have choices that lead to different results", () => {
  const results = ({ choices = [] }) =>
    new Set(choices.map((choice) => JSON.stringify(outcomes(choice).map((end) => end.effects))));
  expect(events.length).toBeGreaterThan(260);
  expect(events.filter((event) => results(event).size > 1).length).toBeGreaterThanOrEqual(200);
});

test("the median event has at least 40 English words, with its outcomes", () => {
  const words = (event) =>
    [event, ...outcomesOf(event)].flatMap(({ text_en }) => text_en.split(" "));
  expect(median(events.map((event) => words(event).length))).toBeGreaterThanOrEqual(40);
});

test("there are 39 endings: 25 off the street and 14 deaths, some of each hidden", () => {
  const deaths = endings.filter(({ death }) => death);
  const others = endings.filter(({ death }) => !death);
  expect([others.length, deaths.length]).toEqual([25, 14]);
  expect(others.filter(({ taken }) => taken).map(({ id }) => id)).toEqual([
    "imprisoned",
    "deported",
  ]);
  expect([others, deaths].map((list) => list.some(({ hidden }) => hidden))).toEqual([true, true]);
});

test("there are 15 cities, of every difficulty, and no two share a spot or a festival", () => {
  const ids = cities.flatMap((city) => [...city.spots, ...city.festivals].map(({ id }) => id));
  expect(cities.length).toBe(15);
  expect(new Set(cities.map(({ difficulty }) => difficulty))).toEqual(new Set(DIFFICULTIES));
  expect(new Set(ids).size).toBe(ids.length);
});

test.each(cities)(
  "$id has six names, and its own event for six spots and each festival",
  (city) => {
    const without = (kind) =>
      city[kind].filter(({ id }) => !events.some((event) => `${event.conditions?.[kind]}` === id));
    expect([city.names.length, city.spots.length]).toEqual([6, 6]);
    expect(city.festivals.length).toBeGreaterThanOrEqual(2);
    expect([...without("spots"), ...without("festivals")]).toEqual([]);
    expect(Intl.supportedValuesOf("currency")).toContain(city.currency);
  },
);

test("each of nine ways of living has a story of at least four parts and its own way out", () => {
  const stories = WAYS_OF_LIVING.map(({ id }) =>
    events.filter(({ tags, conditions }) => {
      return tags?.includes("path") && conditions.afterActions.includes(id);
    }),
  );
  expect(stories.map((story) => story.length >= 4)).toEqual(Array(9).fill(true));
  expect(new Set(stories.flatMap(waysOutOf)).size).toBe(9);
});

test.each(["kid", "flowers", "sergeant"])("the %s story recurs, and offers a way out", (person) => {
  const story = events.filter(({ id, tags }) => id.startsWith(person) && tags.includes("people"));
  expect(story.length).toBeGreaterThanOrEqual(4);
  expect(waysOutOf(story).length).toBe(1);
});

test("the screens have the same words in both languages", () => {
  expect(Object.keys(th).sort()).toEqual(Object.keys(en).sort());
});

test("the everyday actions are all there", () => {
  const everyday = `beg busk recycle labour teach buy_meal buy_water wash rest clinic ngo talk
    care_for_dog call_family save apply_id travel rent_room open_stall`;
  expect(Object.keys(ACTIONS)).toEqual(expect.arrayContaining(everyday.split(/\s+/)));
});

test("no action, choice or way out asks where a person came from", () => {
  const offers = events.filter((event) => waysOutOf([event]).length > 0);
  const open = [...Object.values(ACTIONS), ...events.flatMap(({ choices }) => choices ?? [])];
  const locked = [...open, ...offers, ...endings].filter(({ conditions }) => conditions?.origins);
  expect(locked).toEqual([]);
});

test("a malformed entry is skipped with a warning, as is whatever names it, and no more", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const gift = { ...MANUSCRIPT.events[0], id: "gift", effects: { items: { kite: 1 } } };
  const content = loadContent({
    ...MANUSCRIPT,
    items: [...MANUSCRIPT.items, { ...MANUSCRIPT.items[0], id: "kite", use: { joy: 5 } }],
    events: [...MANUSCRIPT.events, null, gift],
  });
  expect(content).toEqual(MANUSCRIPT);
  expect(warn.mock.calls.flat()).toEqual([
    `Spare Change skips events/${events.length}: the entry is null, and must be an object`,
    "Spare Change skips items/kite: use.joy is not a known field",
    'Spare Change skips events/gift: a key of effects.items is "kite", and must be the id of an item',
  ]);
  warn.mockRestore();
});
