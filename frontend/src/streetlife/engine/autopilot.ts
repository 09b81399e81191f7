/** Plays the ordinary days. It keeps to no way of living, and stops for anything that matters. */

import { ACTIONS, EVENTS, ITEMS } from "../content";
import { obstacle, payFactor } from "./actions";
import { appeal, best, expected, middle } from "./appeal";
import { measure } from "./conditions";
import { openChoices } from "./events";
import type { Life, Pilot } from "./life";
import { type Errand, type Plan, planOf, TEMPERS, type Temper } from "./tempers";
import { type Turn, takeTurn } from "./turn";
import type { Activity, Effects, Need } from "./vocabulary";

export { middle };

/** Each need, how much later than the others it starts to worry, and what helps, best first. */
const REMEDIES: [need: Need, grace: number, actions: string[]][] = [
  ["thirst", 0, ["buy_water", "find_water"]],
  ["hunger", 0, ["charity_meal", "buy_meal", "scavenge"]],
  ["health", -8, ["clinic", "rest"]],
  ["energy", 0, ["rest"]],
  ["hope", 0, ["talk"]],
  ["hygiene", 4, ["wash"]],
];
const BEDS = ["sleep_home", "sleep_shelter", "sleep"];
const EVERYONES_ERRANDS: Errand[] = [
  ["care_for_dog", 12],
  ["apply_id", 14],
];

// Only a need as low as this is worth a night's sleep.
const URGENT = 12;
const DANGER_HEALTH = 25;
// What an errand must leave over, and what is too much to carry.
const RESERVE_MEALS = 4;
const FULL_POCKET_MEALS = 14;

export function canDo(life: Life, action: Activity | undefined): action is Activity {
  return action !== undefined && !obstacle(life, action);
}

function worries(life: Life, { worriesAt }: Temper): typeof REMEDIES {
  const low = REMEDIES.filter(([need, grace]) => life.needs[need] < worriesAt - grace);
  return low.sort(([one], [other]) => life.needs[one] - life.needs[other]);
}

/** The actions that the body asks for now, most pressing first. Some may not be possible. */
export function cares(life: Life, temper: Temper): string[] {
  const low = worries(life, temper);
  if (life.phase === 2) {
    const urgent = low.filter(([need]) => life.needs[need] < URGENT && need !== "energy");
    return [...urgent.flatMap(([, , actions]) => actions), ...BEDS];
  }
  const remedies = low.flatMap(([, , actions]) => actions);
  return life.flags.sick ? [...remedies, "clinic"] : remedies;
}

/** An item in the bag that would help with a worry. */
export function relief(life: Life, temper: Temper): string | undefined {
  for (const [need] of worries(life, temper)) {
    const helpful = Object.keys(life.items).filter((id) => middle(ITEMS[id].use?.[need]) > 0);
    if (helpful.length > 0) return helpful.sort()[0];
  }
  return undefined;
}

export function bestPaid(life: Life, work: Activity[]): Activity {
  return best(work, (action) => middle(action.pay) * payFactor(life, action));
}

function errands(life: Life, plan: Plan): string[] {
  const spare = measure(life, "wealth") - RESERVE_MEALS;
  const due = [...(plan.errands ?? []), ...EVERYONES_ERRANDS].filter(([id, everyDays]) => {
    const cost = ACTIONS[id]?.cost;
    return life.day >= (life.doneOn[id] ?? -everyDays) + everyDays && (!cost || cost <= spare);
  });
  return due.map(([id]) => id);
}

function firstPossible(life: Life, ids: string[]): string | undefined {
  return ids.find((id) => canDo(life, ACTIONS[id]));
}

function business(life: Life, temper: Temper): string {
  const plan = planOf(life, temper);
  const saving = temper.saves && life.cash > FULL_POCKET_MEALS ? ["save"] : [];
  const planned = firstPossible(life, [...saving, ...errands(life, plan), ...(plan.work ?? [])]);
  if (planned) return planned;
  const work = temper.work.map((id) => ACTIONS[id]).filter((action) => canDo(life, action));
  return bestPaid(life, work).id;
}

/** The answer to an event that leaves one best off, by this measure of its effects. */
export function answer(life: Life, worth: (effects?: Effects) => number, nerve = 0): Turn {
  const open = openChoices(life);
  if (open.length === 0) return { type: "continue" };
  const choices = EVENTS[life.happening?.event ?? ""].choices ?? [];
  const choice = best(open, (index) => expected(choices[index], worth, nerve));
  return { type: "choose", choice };
}

/** What this pilot would do next. It rolls no dice. */
export function advice(life: Life, pilot: Pilot): Turn {
  const temper = TEMPERS[pilot];
  if (life.happening) return answer(life, (effects) => appeal(life, temper, effects), temper.nerve);
  const item = relief(life, temper);
  if (item) return { type: "use", item };
  const action = firstPossible(life, cares(life, temper)) ?? business(life, temper);
  return { type: "act", action };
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
