import { CITIES, ORIGINS, TRAITS } from "../content";
import { applyEffects } from "./effects";
import type { Life, Milestone } from "./life";
import { between, pick, roll, weighted, whole } from "./luck";
import { changeWeather, YEAR } from "./world";

/** No life is longer than 15,000 parts of a day. */
export const MOST_DAYS = 5000;
export const DOG_NAMES = 6;

export function newLife(seed: number): Life {
  const dice = { luck: seed | 0 };
  const city = weighted(dice, Object.values(CITIES), ({ weight }) => weight);
  const origin = pick(dice, Object.values(ORIGINS));
  const age = whole(dice, ...origin.ages);
  const openSpots = city.spots.filter((spot) => !spot.minRep);
  const life: Life = {
    seed,
    name: whole(dice, 0, city.names.length - 1),
    dogName: whole(dice, 0, DOG_NAMES - 1),
    origin: origin.id,
    traits: rollTraits(dice),
    hasFamily: roll(dice) < origin.family,
    firstAge: age,
    firstDate: whole(dice, 0, YEAR - 1),
    birthday: whole(dice, 0, YEAR - 1),
    // The street ages a body about three times as fast as the calendar.
    lastDay: Math.min(MOST_DAYS, Math.max(240, (whole(dice, 68, 76) - age) * 120)),
    day: 1,
    phase: 0,
    cities: [city.id],
    city: city.id,
    spot: pick(dice, openSpots).id,
    weather: "cloudy",
    needs: {
      health: 80,
      hunger: 62,
      thirst: 66,
      hygiene: 60,
      hope: 55,
      energy: 75,
      rep: 5,
      heat: 0,
    },
    cash: Math.round(between(dice, [1, 3]) * 10) / 10,
    stash: 0,
    items: {},
    flags: {},
    flaggedIn: {},
    counters: {},
    companion: false,
    sheltered: false,
    cause: "illness",
    lastAction: null,
    happenedOn: {},
    doneOn: {},
    happening: null,
    partIsSpent: false,
    changes: {},
    timeline: [],
    ending: null,
    luck: dice.luck,
  };
  applyEffects(life, origin.effects);
  changeWeather(life);
  life.changes = {};
  remember(life, "born");
  return life;
}

export function remember(life: Life, kind: Milestone["kind"], happening?: Milestone["happening"]) {
  life.timeline.push({ day: life.day, city: life.city, spot: life.spot, kind, happening });
}

function rollTraits(dice: { luck: number }): string[] {
  let possible = Object.values(TRAITS).filter((trait) => !trait.earned);
  const traits: string[] = [];
  for (let left = whole(dice, 2, 3); left > 0; left -= 1) {
    const { id, excludes = [] } = pick(dice, possible);
    traits.push(id);
    possible = possible.filter((other) => other.id !== id && !excludes.includes(other.id));
  }
  return traits;
}
