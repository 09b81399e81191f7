/** Plays the ordinary days. It keeps to no way of living, and stops for anything that matters. */

import { ENDINGS, EVENTS, ITEMS } from "../content";
import { payFactor, possibleActions } from "./actions";
import { measure } from "./conditions";
import { openChoices } from "./events";
import type { Life, Pilot } from "./life";
import { type Turn, takeTurn } from "./turn";
import { type Activity, type Amount, type Effects, NEEDS, type Need } from "./vocabulary";

interface Temper {
  /** A need below this is seen to before anything else. */
  worriesAt: number;
  /** How much a loss of health, and a meal's worth of money, weigh in a choice. */
  fear: number;
  greed: number;
  work: string[];
}

const TEMPERS: Record<Pilot, Temper> = {
  safe: {
    worriesAt: 42,
    fear: 3,
    greed: 1,
    work: ["work_stall", "recycle", "busk", "teach", "beg"],
  },
  balanced: {
    worriesAt: 32,
    fear: 1.5,
    greed: 2.5,
    work: ["work_stall", "labour", "busk", "recycle", "beg"],
  },
  risky: { worriesAt: 20, fear: 0.4, greed: 6, work: ["labour", "gamble", "busk", "beg"] },
};

const REMEDIES: [Need, string[]][] = [
  ["thirst", ["buy_meal", "buy_water", "find_water"]],
  ["hunger", ["buy_meal", "charity_meal", "scavenge"]],
  ["health", ["clinic", "rest"]],
  ["energy", ["rest"]],
  ["hope", ["call_family", "care_for_dog", "talk"]],
  ["hygiene", ["wash"]],
];

const DANGER_HEALTH = 25;

/** A way out is worth any price, and prison is worth avoiding. Any other flag opens a story. */
const FLAG_APPEAL = new Map(
  Object.values(ENDINGS)
    .filter((ending) => !ending.death)
    .flatMap(({ conditions, taken }) =>
      (conditions?.flags ?? []).map((flag) => [flag, taken ? -500 : 2000] as const),
    ),
);

export function middle(amount: Amount = 0): number {
  return typeof amount === "number" ? amount : (amount[0] + amount[1]) / 2;
}

function appeal(life: Life, effects: Effects = {}, { fear, greed }: Temper): number {
  let total = greed * (middle(effects.cash) + (life.cash * (effects.cashPct ?? 0)) / 100);
  for (const need of NEEDS) {
    const by = need === "heat" ? -middle(effects.heat) : middle(effects[need]);
    total += need === "health" ? by * fear : by / 2;
  }
  for (const flag of effects.flags ?? []) total += FLAG_APPEAL.get(flag) ?? 6;
  return total;
}

function best<T>(options: T[], value: (option: T) => number): T {
  return options.reduce((kept, option) => (value(option) > value(kept) ? option : kept));
}

function bestChoice(life: Life, open: number[], temper: Temper): number {
  const choices = EVENTS[life.happening?.event ?? ""].choices ?? [];
  return best(open, (index) => {
    const choice = choices[index];
    if (!("chance" in choice)) return appeal(life, choice.effects, temper);
    const [won, lost] = [choice.success, choice.fail].map((end) =>
      appeal(life, end.effects, temper),
    );
    return choice.chance * won + (1 - choice.chance) * lost;
  });
}

/** The need that is lowest, among those low enough to worry about. */
export function worry(life: Life, pilot: Pilot): Need | undefined {
  const low = REMEDIES.map(([need]) => need).filter((need) => {
    return life.needs[need] < TEMPERS[pilot].worriesAt - (need === "hygiene" ? 15 : 0);
  });
  return low.length > 0 ? best(low, (need) => -life.needs[need]) : undefined;
}

function wishes(life: Life, pilot: Pilot): string[] {
  const need = worry(life, pilot);
  const remedies = REMEDIES.find(([name]) => name === need)?.[1] ?? [];
  if (life.phase === 2) {
    const isUrgent = need !== undefined && life.needs[need] < 12 && need !== "energy";
    return [...(isUrgent ? remedies : []), "sleep_home", "sleep_shelter", "sleep"];
  }
  const wealth = measure(life, "wealth");
  const plans = [
    life.cash > 14 && pilot !== "risky" && "save",
    wealth > 6 && "apply_id",
    wealth > 45 && "rent_room",
    wealth > 75 && "open_stall",
    wealth > 3 && pilot !== "risky" && "ngo",
  ];
  return [...remedies, ...plans.filter((plan) => plan !== false)];
}

function bestAction(life: Life, pilot: Pilot): Activity {
  const possible = possibleActions(life);
  for (const id of wishes(life, pilot)) {
    const wished = possible.find((action) => action.id === id);
    if (wished) return wished;
  }
  const work = possible.filter(({ id }) => TEMPERS[pilot].work.includes(id));
  return best(work, (action) => middle(action.pay) * payFactor(life, action));
}

/** What this pilot would do next. It rolls no dice. */
export function advice(life: Life, pilot: Pilot): Turn {
  if (life.happening) {
    const open = openChoices(life);
    if (open.length === 0) return { type: "continue" };
    return { type: "choose", choice: bestChoice(life, open, TEMPERS[pilot]) };
  }
  const need = worry(life, pilot);
  const item =
    need &&
    Object.keys(life.items)
      .sort()
      .find((id) => middle(ITEMS[id].use?.[need]) > 0);
  return item ? { type: "use", item } : { type: "act", action: bestAction(life, pilot).id };
}

export function skip(life: Life, pilot: Pilot, days: number): void {
  const until = life.day + days;
  const wasInDanger = life.needs.health < DANGER_HEALTH;
  do {
    takeTurn(life, advice(life, pilot));
    if (life.happening && EVENTS[life.happening.event].major) return;
    if (!wasInDanger && life.needs.health < DANGER_HEALTH) return;
  } while (!life.ending && life.day < until);
}
