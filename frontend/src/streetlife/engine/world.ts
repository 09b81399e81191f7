/** The calendar, the place and the weather of a life. */

import { CITIES } from "../content";
import type { Life } from "./life";
import { roll, weighted } from "./luck";
import type { City, Difficulty, Festival, Season, Spot, Weather } from "./vocabulary";

export const YEAR = 365;
const MONTH_STARTS = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

const SKIES: Record<Season, Partial<Record<Weather, number>>> = {
  mild: { clear: 55, cloudy: 30, rain: 14, storm: 1 },
  hot: { clear: 48, cloudy: 14, heatwave: 32, rain: 5, storm: 1 },
  wet: { clear: 14, cloudy: 26, rain: 47, storm: 13 },
  cold: { clear: 16, cloudy: 22, rain: 10, cold: 38, snow: 14 },
};

/** How much faster hunger and thirst come, and how much harder every blow lands. */
export const HARSHNESS: Record<Difficulty, { appetite: number; harm: number }> = {
  easy: { appetite: 0.85, harm: 1.15 },
  normal: { appetite: 1, harm: 1.3 },
  hard: { appetite: 1.15, harm: 1.4 },
  brutal: { appetite: 1.2, harm: 1.5 },
};

export function cityOf(life: Life): City {
  return CITIES[life.city];
}

export function spotOf(life: Life): Spot {
  return cityOf(life).spots.find((spot) => spot.id === life.spot) as Spot;
}

export function dayOfYear(life: Life, day = life.day): number {
  return (life.firstDate + day - 1) % YEAR;
}

export function dateOf(life: Life, day = life.day): { month: number; day: number } {
  const ordinal = dayOfYear(life, day);
  const month = MONTH_STARTS.findLastIndex((start) => start <= ordinal);
  return { month: month + 1, day: ordinal - MONTH_STARTS[month] + 1 };
}

export function ageOf(life: Life): number {
  const sinceBirthday = (life.firstDate - life.birthday + YEAR) % YEAR;
  return life.firstAge + Math.floor((sinceBirthday + life.day - 1) / YEAR);
}

export function seasonOf(life: Life): Season {
  const { month } = dateOf(life);
  const { coldMonths, wetMonths, hotMonths } = cityOf(life).seasons;
  if (coldMonths.includes(month)) return "cold";
  if (wetMonths.includes(month)) return "wet";
  return hotMonths.includes(month) ? "hot" : "mild";
}

export function festivalOf(life: Life): Festival | undefined {
  return cityOf(life).festivals.find(({ month, day, days }) => {
    const firstDay = MONTH_STARTS[month - 1] + day - 1;
    return (dayOfYear(life) - firstDay + YEAR) % YEAR < days;
  });
}

export function changeWeather(life: Life): void {
  const sky = SKIES[seasonOf(life)];
  // Weather comes in spells, so a bad day is a warning about the next.
  if (life.weather in sky && life.weather !== "storm" && roll(life) < 0.35) return;
  const next = weighted(life, Object.keys(sky) as Weather[], (weather) => sky[weather] ?? 0);
  life.weather = next === "snow" && !cityOf(life).seasons.snow ? "cold" : next;
}
