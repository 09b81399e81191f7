/** Turns what authors wrote into content that the engine can trust. */

import type * as Shapes from "../engine/vocabulary";
import { type Check, isRecord, oneOf } from "./checks";
import { type Kind, type References, shapes } from "./shapes";

export type Manuscript = Record<Kind, unknown[]>;

export interface Content {
  actions: Shapes.Activity[];
  cities: Shapes.City[];
  endings: Shapes.Ending[];
  events: Shapes.StoryEvent[];
  items: Shapes.Item[];
  origins: Shapes.Origin[];
  traits: Shapes.Trait[];
}

function field(entry: unknown, name: string): unknown {
  return isRecord(entry) ? entry[name] : undefined;
}

function references({ actions, cities, items, origins, traits }: Manuscript): References {
  const idOf = (what: string, entries: unknown[]): Check => {
    const ids = entries.map((entry) => field(entry, "id"));
    return oneOf(ids, `the id of ${what}`);
  };
  const inCities = (name: string) => cities.flatMap((city) => field(city, name) ?? []);
  return {
    actions: idOf("an action", actions),
    cities: idOf("a city", cities),
    items: idOf("an item", items),
    origins: idOf("an origin", origins),
    traits: idOf("a trait", traits),
    spots: idOf("a spot", inCities("spots")),
    festivals: idOf("a festival", inCities("festivals")),
  };
}

function sound(kind: string, entries: unknown[], shape: Check, problems: string[]): unknown[] {
  const ids = new Set<unknown>();
  return entries.filter((entry, index) => {
    const id = field(entry, "id");
    const faults = ids.has(id) ? ["its id is taken"] : [];
    shape(entry, "", faults);
    if (faults.length === 0) ids.add(id);
    for (const fault of faults) problems.push(`${kind}/${id ?? index}: ${fault}`);
    return faults.length === 0;
  });
}

/** Leaves out each malformed entry, and then whatever named it, and says what was wrong. */
export function readContent(manuscript: Manuscript): { content: Content; problems: string[] } {
  const kept = { ...manuscript };
  const problems: string[] = [];
  let before: number;
  do {
    before = problems.length;
    for (const [kind, shape] of Object.entries(shapes(references(kept))) as [Kind, Check][]) {
      kept[kind] = sound(kind, kept[kind], shape, problems);
    }
  } while (problems.length > before);
  return { content: kept as Content, problems };
}

/** A slip in one entry costs the game that entry, and no more. */
export function loadContent(manuscript: Manuscript): Content {
  const { content, problems } = readContent(manuscript);
  // The server's engine has no console.
  for (const problem of problems) globalThis.console?.warn(`Spare Change skips ${problem}`);
  return content;
}
