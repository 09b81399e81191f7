/** The shapes of the JSON content. Money in content is in meals: 2 is the price of two cheap ones. */

export const NEEDS = [
  "health",
  "hunger",
  "thirst",
  "hygiene",
  "hope",
  "energy",
  "rep",
  "heat",
] as const;
export const PHASES = ["morning", "afternoon", "night"] as const;
export const WEATHERS = ["clear", "cloudy", "rain", "storm", "heatwave", "cold", "snow"] as const;
export const CAUSES = [
  "cold",
  "heat",
  "illness",
  "hunger",
  "thirst",
  "storm",
  "injury",
  "violence",
  "despair",
  "age",
] as const;
export const SCENES = [
  "market",
  "station",
  "park",
  "temple",
  "river",
  "downtown",
  "nightlife",
  "underpass",
  "beach",
  "alley",
] as const;
export const SEASONS = ["hot", "wet", "cold", "mild"] as const;
export const CLIMATES = ["tropical", "temperate", "arid"] as const;
export const DIFFICULTIES = ["easy", "normal", "hard", "brutal"] as const;
export const SHELTERS = ["poor", "fair", "good"] as const;
export const RARITIES = ["common", "uncommon", "rare", "epic", "legendary"] as const;
export const AGE_GROUPS = ["young", "adult", "old"] as const;

/** Each runs from 0 to 100, and more is better, except for `heat`: police attention. */
export type Need = (typeof NEEDS)[number];
export type Phase = (typeof PHASES)[number];
export type Weather = (typeof WEATHERS)[number];
export type Cause = (typeof CAUSES)[number];
export type Scene = (typeof SCENES)[number];
export type Season = (typeof SEASONS)[number];
export type Climate = (typeof CLIMATES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Shelter = (typeof SHELTERS)[number];
export type Rarity = (typeof RARITIES)[number];
/** Under 26, under 55, and the rest. */
export type AgeGroup = (typeof AGE_GROUPS)[number];
export type Measure = Need | "cash" | "stash" | "wealth";
export type Language = "th" | "en";

/** `Written<"title">` is `title_th` and `title_en`. */
export type Written<Field extends string> = Record<`${Field}_${Language}`, string>;
export type Amount = number | [least: number, most: number];

/** Every condition given must hold. A list of places, times or ids means any one of them. */
export interface Conditions {
  minDay?: number;
  maxDay?: number;
  minAge?: number;
  maxAge?: number;
  ageGroups?: AgeGroup[];
  cities?: string[];
  notCities?: string[];
  climates?: Climate[];
  spots?: string[];
  scenes?: Scene[];
  weather?: Weather[];
  phases?: Phase[];
  /** From 1 to 12. */
  months?: number[];
  festival?: boolean;
  festivals?: string[];
  /** All of these. */
  traits?: string[];
  anyTraits?: string[];
  notTraits?: string[];
  /** All of these. */
  flags?: string[];
  anyFlags?: string[];
  notFlags?: string[];
  /** All of these. */
  items?: string[];
  notItems?: string[];
  origins?: string[];
  min?: Partial<Record<Measure, number>>;
  max?: Partial<Record<Measure, number>>;
  /** At least. */
  counters?: Record<string, number>;
  maxCounters?: Record<string, number>;
  /** Has a dog. */
  companion?: boolean;
  hasFamily?: boolean;
  /** Has a roof tonight. */
  sheltered?: boolean;
  /** How good the city's shelters are. */
  shelter?: Shelter[];
  inSeason?: Season[];
  afterActions?: string[];
  /** Rolled each time the other conditions hold. Not for actions or choices, which are shown. */
  chance?: number;
}

export interface Effects extends Partial<Record<Need | "cash", Amount>> {
  /** -50 loses half. */
  cashPct?: number;
  stashPct?: number;
  items?: Record<string, number>;
  flags?: string[];
  unflags?: string[];
  counters?: Record<string, number>;
  addTraits?: string[];
  companion?: boolean;
  sheltered?: boolean;
  /** What a death from this damage is put down to. */
  cause?: Cause;
}

/** Text may hold {name}, {city}, {dog}, {charity} and {spot}. */
export interface Outcome extends Written<"text"> {
  effects?: Effects;
}

interface Offered extends Written<"label"> {
  conditions?: Conditions;
}

export interface Gamble extends Offered {
  chance: number;
  success: Outcome;
  fail: Outcome;
}

export type Choice = (Offered & Outcome) | Gamble;

export interface StoryEvent extends Written<"title">, Outcome {
  id: string;
  /** The name of a Lucide icon. */
  icon: string;
  /** Against the other events that could happen; 1 if left out. */
  weight?: number;
  trigger: "day" | "action" | "any" | "birthday";
  /** `danger` and `police` follow the spot. The flags of a `local` event count only in its city. */
  tags?: string[];
  /** Days before it can happen again; 30 if left out. */
  cooldown?: number;
  once?: boolean;
  /** Happens, once, as soon as its conditions hold. */
  forced?: boolean;
  /** Goes on the timeline, and stops the auto-pilot. */
  major?: boolean;
  conditions?: Conditions;
  choices?: Choice[];
}

export interface Ending extends Written<"title" | "epitaph" | "line"> {
  id: string;
  /** The name of a Lucide icon. */
  icon: string;
  rarity: Rarity;
  /** Higher is checked first. */
  priority: number;
  conditions?: Conditions;
  death?: Cause[];
  hidden?: boolean;
  /** Off the street, but not by choice: no escape bonus, and no place in the Hall. */
  taken?: boolean;
}

export interface Spot extends Written<"name"> {
  id: string;
  scene: Scene;
  /** Each is a multiple of the ordinary, from about 0.5 to 1.6. */
  income: number;
  risk: number;
  police: number;
  tourists: number;
  minRep?: number;
}

export interface Festival extends Written<"name"> {
  id: string;
  month: number;
  day: number;
  days: number;
}

export interface City extends Written<"name" | "charity"> {
  id: string;
  /** The country's two-letter code. */
  flag: string;
  weight: number;
  /** ISO 4217. */
  currency: string;
  /** What a cheap meal costs, what a day's street work brings, and what feels like a fortune. */
  meal: number;
  dailyIncome: number;
  milestoneCash: number;
  /** Baht to one unit of the currency, roughly, for comparing lives. */
  baht: number;
  climate: Climate;
  seasons: { hotMonths: number[]; wetMonths: number[]; coldMonths: number[]; snow: boolean };
  shelter: Shelter;
  difficulty: Difficulty;
  spots: Spot[];
  festivals: Festival[];
  names: Written<"name">[];
}

export interface Activity extends Written<"name" | "text"> {
  id: string;
  /** The name of a Lucide icon. */
  icon: string;
  tab: "earn" | "needs" | "people" | "future";
  /** An "activity" is only its data. The other kinds have a rule in the engine as well. */
  kind: "activity" | "save" | "walk" | "travel";
  conditions?: Conditions;
  effects?: Effects;
  /** In meals. */
  cost?: number;
  /** In meals, before the city, the spot, the weather and the person are counted. */
  pay?: [number, number];
  /** Pay comes from passers-by, so it follows the crowd, and the police notice. */
  public?: boolean;
  /** Out of the weather. */
  indoors?: boolean;
  /** Days before it can be done again. */
  cooldown?: number;
}

/** What an item or a trait does for as long as one has it. */
export interface Influence {
  /** Multiplies the pay of these actions. */
  pay?: Record<string, number>;
  /** Multiplies the harm from these causes. */
  harm?: Partial<Record<Cause, number>>;
  daily?: Effects;
}

export interface Item extends Written<"name" | "text">, Influence {
  id: string;
  /** The name of a Lucide icon. */
  icon: string;
  /** An item with this can be used up, which takes no time. */
  use?: Effects;
}

export interface Trait extends Written<"name" | "text">, Influence {
  id: string;
  /** Only events give it. */
  earned?: boolean;
  excludes?: string[];
}

export interface Origin extends Written<"name" | "text"> {
  id: string;
  ages: [number, number];
  /** The chance of still having family to call. */
  family: number;
  effects?: Effects;
}
