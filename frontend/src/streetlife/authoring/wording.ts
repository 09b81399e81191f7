/** Checks the writing: that both languages say as much, and that nothing is said twice. */

import { isRecord } from "../content/checks";
import type { Content } from "../content/read";

interface Passage {
  where: string;
  en: string;
  th: string;
}

const PLACEHOLDERS = ["{name}", "{city}", "{dog}", "{charity}", "{spot}"];
const THAI = /[ก-๛]/;
// Thai runs a little shorter than English. Outside these bounds a sentence has been left out.
const LENGTH_RATIOS = [0.5, 1.5];
const LONG_ENOUGH_LETTERS = 60;
// Runs of letters, since Thai has no spaces between its words.
const RUN_LETTERS = 8;
const MOST_SHARED = 0.5;

function* passagesIn(value: unknown, where: string): Generator<Passage> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* passagesIn(item, `${where}[${index}]`);
  } else if (isRecord(value)) {
    const prefix = where.endsWith(" ") ? where : `${where}.`;
    for (const [key, child] of Object.entries(value)) {
      if (!key.endsWith("_en")) yield* passagesIn(child, prefix + key);
      else {
        const field = key.slice(0, -"_en".length);
        yield { where: prefix + field, en: String(child), th: String(value[`${field}_th`]) };
      }
    }
  }
}

export function passages(content: Content): Passage[] {
  return Object.entries(content).flatMap(([kind, entries]: [string, { id: string }[]]) =>
    entries.flatMap((entry) => [...passagesIn(entry, `${kind}/${entry.id}: `)]),
  );
}

function placeholders(text: string): string[] {
  return [...new Set(text.match(/{[^}]*}?/g))].sort();
}

function disparity({ en, th }: Passage): string | undefined {
  if (!THAI.test(th)) return "has no Thai in its Thai";
  if (THAI.test(en)) return "has Thai in its English";
  const unknown = placeholders(`${en} ${th}`).find((each) => !PLACEHOLDERS.includes(each));
  if (unknown) return `has ${unknown}, which is not one of ${PLACEHOLDERS.join(" ")}`;
  if (`${placeholders(en)}` !== `${placeholders(th)}`) {
    return "has different placeholders in its two languages";
  }
  const ratio = th.length / en.length;
  const isLong = Math.max(th.length, en.length) >= LONG_ENOUGH_LETTERS;
  if (isLong && (ratio < LENGTH_RATIOS[0] || ratio > LENGTH_RATIOS[1])) {
    return `is much ${ratio < 1 ? "shorter" : "longer"} in Thai than in English`;
  }
  return undefined;
}

export function disparities(all: Passage[]): string[] {
  return all.flatMap((passage) => {
    const fault = disparity(passage);
    return fault ? `${passage.where} ${fault}` : [];
  });
}

function runsOf(text: string): Set<string> {
  const letters = text.toLowerCase().replace(/[^\p{L}\p{M}]/gu, "");
  const count = letters.length - RUN_LETTERS + 1;
  return new Set(Array.from({ length: count }, (_, at) => letters.slice(at, at + RUN_LETTERS)));
}

/** Each long passage that takes more than half of its runs of letters from one earlier passage. */
export function nearDuplicates(all: Passage[], language: "en" | "th"): string[] {
  const usedBy = new Map<string, Passage[]>();
  const found: string[] = [];
  for (const passage of all.filter(({ en }) => en.length >= LONG_ENOUGH_LETTERS)) {
    const runs = runsOf(passage[language]);
    const shared = new Map<Passage, number>();
    for (const run of runs) {
      const earlier = usedBy.get(run) ?? [];
      for (const other of earlier) shared.set(other, (shared.get(other) ?? 0) + 1);
      earlier.push(passage);
      usedBy.set(run, earlier);
    }
    for (const [other, count] of shared) {
      if (count / runs.size <= MOST_SHARED) continue;
      found.push(`${passage.where}_${language} is nearly the same as ${other.where}_${language}`);
    }
  }
  return found;
}
