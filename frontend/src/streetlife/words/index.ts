/** Interface text, and content in the reader's language. */

import type { ApiError } from "../../shell";
import { CITIES } from "../content";
import type { Summary } from "../device/history";
import { language } from "../device/settings";
import type { Life } from "../engine/life";
import type { City, Written } from "../engine/vocabulary";
import en from "./en.json";
import th from "./th.json";

export type Word = keyof typeof en;

const WORDS: Record<"en" | "th", Record<Word, string>> = { en, th };
const DOG_NAMES = {
  en: ["Biscuit", "Major", "Socks", "Pepper", "Mister", "Lucky"],
  th: ["เจ้าปุย", "ผู้พัน", "ถุงเท้า", "พริกไทย", "คุณชาย", "บุญรอด"],
};

/** Enough of a life, in progress or on a board, to fill in a story's blanks. */
export type Who = Pick<Life, "name" | "dogName" | "cities" | "city" | "spot">;

/** What a list needs of a finished life, from the device or from a board. */
export type Facts = Pick<
  Summary,
  "character" | "dog_name" | "cities" | "city" | "spot" | "ending" | "days"
>;

export function whoLived({ character, dog_name, cities, city, spot }: Facts): Who {
  return { name: character, dogName: dog_name, cities, city, spot };
}

function filled(text: string, blanks: Record<string, string | number>): string {
  return text.replace(/{(\w+)}/g, (blank, name) => String(blanks[name] ?? blank));
}

export function say(word: Word, blanks: Record<string, string | number> = {}): string {
  return filled(WORDS[language.value][word], blanks);
}

export function read<Field extends string>(entry: Written<Field>, field: Field): string {
  return entry[`${field}_${language.value}`];
}

export function nameOf(who: Who): string {
  return read(CITIES[who.cities[0]].names[who.name], "name");
}

export function placeOf({ city, spot }: Pick<Who, "city" | "spot">) {
  const found = CITIES[city].spots.find(({ id }) => id === spot);
  return { city: read(CITIES[city], "name"), spot: found ? read(found, "name") : spot };
}

/** A piece of content, told about this life. */
export function tell<Field extends string>(who: Who, entry: Written<Field>, field: Field): string {
  const text = filled(read(entry, field), {
    ...placeOf(who),
    name: nameOf(who),
    dog: DOG_NAMES[language.value][who.dogName],
    charity: read(CITIES[who.city], "charity"),
  });
  // A blank such as "the Saturday kitchen" can open a sentence.
  return text.replace(/(^|[.!?] )the /g, "$1The ");
}

/** A life's calendar has no leap years, and nor had 2001. */
export function calendarDate(firstDate: number, day: number): string {
  const date = new Date(2001, 0, 1 + ((firstDate + day - 1) % 365));
  return date.toLocaleDateString(language.value, { day: "numeric", month: "short" });
}

export function money(city: City, meals: number): string {
  const amount = meals * city.meal;
  const digits = city.meal < 20 && Math.abs(amount) < 100 ? 2 : 0;
  return new Intl.NumberFormat(language.value, {
    style: "currency",
    currency: city.currency,
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(amount);
}

/** The server speaks English, so the refusals that a player can meet are worded here too. */
export function explain(error: ApiError): string {
  if (error.status >= 500 && error.code !== "offline") return say("error.server");
  const word = `error.${error.code}`;
  if (word in en) return say(word as Word);
  return language.value === "en" ? error.message : say("error.other");
}
