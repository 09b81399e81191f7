/** What can be done with a part of a day. */

import { ACTIONS, CITIES } from "../content";
import { remember } from "./birth";
import { measure, unmet } from "./conditions";
import { applyEffects, changeMoney, changeNeed, influences, spend } from "./effects";
import { IllegalMove, type Life } from "./life";
import { between, pick } from "./luck";
import type { Activity, Conditions, Weather } from "./vocabulary";
import { changeWeather, cityOf, festivalOf, spotOf } from "./world";

// An action's pay is written for a city where a day's street work buys this many meals.
const ORDINARY_DAY_MEALS = 4;
// What stays in the pocket when the rest is put away.
const POCKET_MEALS = 3;
const CROWDS: Record<Weather, number> = {
  clear: 1,
  cloudy: 1,
  rain: 0.65,
  storm: 0.3,
  heatwave: 0.75,
  cold: 0.85,
  snow: 0.7,
};

export type Obstacle = keyof Conditions | "cost" | "cooldown";

/** Why an action cannot be taken now, if it cannot. */
export function obstacle(life: Life, action: Activity): Obstacle | undefined {
  const failed = unmet(life, action.conditions);
  if (failed) return failed;
  if (measure(life, "wealth") < (action.cost ?? 0)) return "cost";
  const lastDone = life.doneOn[action.id];
  return lastDone && life.day < lastDone + (action.cooldown ?? 0) ? "cooldown" : undefined;
}

/** The ids of the spots or cities that an action can lead to; none if it goes nowhere. */
export function destinations(life: Life, action: Activity): string[] {
  if (action.kind === "travel") return Object.keys(CITIES).filter((id) => id !== life.city);
  if (action.kind !== "walk") return [];
  const open = cityOf(life).spots.filter(({ minRep = 0 }) => life.needs.rep >= minRep);
  return open.map(({ id }) => id).filter((id) => id !== life.spot);
}

/** What this life's pay for an action is multiplied by, here and now. */
export function payFactor(life: Life, action: Activity): number {
  const [city, spot] = [cityOf(life), spotOf(life)];
  let factor = city.dailyIncome / city.meal / ORDINARY_DAY_MEALS;
  for (const influence of influences(life)) factor *= influence.pay?.[action.id] ?? 1;
  if (life.needs.energy < 20) factor *= 0.6;
  if (!action.public) return factor;
  const holiday = festivalOf(life) ? 1 + spot.tourists / 2 : 1;
  const hour = life.phase === 2 ? (spot.scene === "nightlife" ? 1.3 : 0.55) : 1;
  const standing = 1 + life.needs.rep / 250 - (life.needs.hygiene < 20 ? 0.25 : 0);
  return factor * spot.income * CROWDS[life.weather] * holiday * hour * standing;
}

export function act(life: Life, id: string, to?: string): Activity {
  const action = Object.hasOwn(ACTIONS, id) ? ACTIONS[id] : undefined;
  if (!action || obstacle(life, action)) throw new IllegalMove(`Cannot ${id} now`);
  const places = destinations(life, action);
  const goesSomewhere = action.kind === "walk" || action.kind === "travel";
  if (goesSomewhere ? !places.includes(to ?? "") : to !== undefined) {
    throw new IllegalMove(`Cannot ${id} to ${to}`);
  }
  spend(life, action.cost ?? 0);
  if (action.pay) changeMoney(life, "cash", between(life, action.pay) * payFactor(life, action));
  if (action.public) changeNeed(life, "heat", 3 * spotOf(life).police);
  applyEffects(life, action.effects);
  life.lastAction = id;
  life.doneOn[id] = life.day;
  if (action.kind === "save") putAway(life, life.cash - POCKET_MEALS);
  if (action.kind === "walk") life.spot = to as string;
  if (action.kind === "travel") travel(life, to as string);
  return action;
}

function putAway(life: Life, meals: number): void {
  changeMoney(life, "cash", -meals);
  changeMoney(life, "stash", meals);
}

function travel(life: Life, city: string): void {
  life.city = city;
  life.spot = pick(
    life,
    cityOf(life).spots.filter((spot) => !spot.minRep),
  ).id;
  if (!life.cities.includes(city)) life.cities.push(city);
  changeWeather(life);
  remember(life, "moved");
}
