/** What the passing hours cost, and how a life ends. */

import { ACTIONS, ENDINGS } from "../content";
import { remember } from "./birth";
import { comesTrue, measure } from "./conditions";
import { applyEffects, changeMoney, changeNeed, hurt, influences, spend } from "./effects";
import { stir } from "./events";
import type { Life } from "./life";
import { between } from "./luck";
import type { Cause, Weather } from "./vocabulary";
import { changeWeather, cityOf, dayOfYear, HARSHNESS } from "./world";

export const RENT_MEALS = 1.5;
const STALL_MEALS: [number, number] = [1, 3];

/** The harm of a part of the day spent outside: by day, and by night. */
const EXPOSURE: Partial<Record<Weather, [Cause, number, number]>> = {
  rain: ["illness", 0.6, 2],
  storm: ["storm", 5, 11],
  heatwave: ["heat", 4, 1],
  cold: ["cold", 2, 8],
  snow: ["cold", 3, 11],
};

const BY_PRIORITY = Object.values(ENDINGS).sort((one, other) => other.priority - one.priority);
const DEATHS = BY_PRIORITY.filter((ending) => ending.death);
const WAYS_OUT = BY_PRIORITY.filter((ending) => !ending.death);

/** Ends the life if it is over, and says whether it is. */
export function settleFate(life: Life): boolean {
  const ending =
    life.needs.health === 0
      ? DEATHS.find(({ death, conditions }) => {
          return death?.includes(life.cause) && comesTrue(life, conditions);
        })
      : WAYS_OUT.find(({ conditions }) => comesTrue(life, conditions));
  if (!ending) return false;
  life.ending = ending.id;
  remember(life, "ended");
  return true;
}

export function passPart(life: Life): void {
  life.partIsSpent = false;
  wear(life);
  const isNight = life.phase === 2;
  if (isNight && life.day >= life.lastDay && life.needs.health > 0) {
    life.cause = "age";
    life.needs.health = 0;
  }
  noteFortune(life);
  if (settleFate(life)) return;
  if (isNight) dawn(life);
  else life.phase += 1;
}

function wear(life: Life): void {
  const { needs } = life;
  const { appetite } = HARSHNESS[cityOf(life).difficulty];
  const isNight = life.phase === 2;
  changeNeed(life, "hunger", -6 * appetite);
  changeNeed(life, "thirst", (life.weather === "heatwave" ? -11 : -7) * appetite);
  changeNeed(life, "hygiene", -2);
  changeNeed(life, "hope", needs.hygiene === 0 || needs.hunger < 20 ? -3 : -1);
  changeNeed(life, "energy", -3);

  const exposure = EXPOSURE[life.weather];
  const isCovered = ACTIONS[life.lastAction ?? ""]?.indoors || (isNight && life.sheltered);
  if (exposure && !isCovered) hurt(life, exposure[isNight ? 2 : 1], exposure[0]);
  if (needs.hygiene === 0 || needs.energy === 0) hurt(life, 2, "illness");
  if (needs.hope === 0) hurt(life, 3, "despair");
  if (needs.hunger === 0) hurt(life, 5, "hunger");
  if (needs.thirst === 0) hurt(life, 8, life.weather === "heatwave" ? "heat" : "thirst");
  const isMending = Math.min(needs.hunger, needs.thirst, needs.energy) >= 35;
  if (isNight && isMending && needs.health > 0) changeNeed(life, "health", 2);
}

function noteFortune(life: Life): void {
  const { meal, milestoneCash } = cityOf(life);
  if (life.flags.had_fortune || measure(life, "wealth") * meal < milestoneCash) return;
  life.flags.had_fortune = true;
  remember(life, "fortune");
}

function dawn(life: Life): void {
  life.day += 1;
  life.phase = 0;
  life.lastAction = null;
  changeWeather(life);
  changeNeed(life, "heat", -4);
  if (life.companion) changeNeed(life, "hope", 2);
  for (const { daily } of influences(life)) if (daily) applyEffects(life, daily);
  if (life.flags.stall) changeMoney(life, "cash", between(life, STALL_MEALS));
  payRent(life);
  if (dayOfYear(life) === life.birthday) stir(life, "birthday");
  if (!life.happening) stir(life, "day");
}

function payRent(life: Life): void {
  if (life.flags.room && measure(life, "wealth") < RENT_MEALS) {
    applyEffects(life, { unflags: ["room"], flags: ["lost_room"], hope: -15 });
  }
  life.sheltered = life.flags.room === true;
  if (!life.sheltered) return;
  spend(life, RENT_MEALS);
  applyEffects(life, { counters: { nightsInRoom: 1 }, hygiene: 8 });
}
