import { CITIES, ENDINGS } from "../content";
import { counter, measure } from "./conditions";
import { IllegalMove, type Life } from "./life";
import { ageOf, cityOf } from "./world";

// The first few turning points and the last many, so that a very long life still fits a row.
const FIRST_MILESTONES = 10;
const LAST_MILESTONES = 110;

/** What the server keeps of a finished life, and all that its score depends on. */
export function summarize(life: Life) {
  if (!life.ending) throw new IllegalMove("This life is not over");
  const { id, rarity, death, taken } = ENDINGS[life.ending];
  const [firstCity, lastCity] = [CITIES[life.cities[0]], cityOf(life)];
  const money = measure(life, "wealth") * lastCity.meal;
  const later = life.timeline.slice(FIRST_MILESTONES).slice(-LAST_MILESTONES);
  return {
    ending: id,
    rarity,
    fate: death ? "died" : taken ? "taken" : "escaped",
    cause: death ? life.cause : null,
    character: life.name,
    dog_name: life.dogName,
    companion: life.companion,
    origin: life.origin,
    age: ageOf(life),
    days: life.day,
    first_date: life.firstDate,
    difficulty: firstCity.difficulty,
    cities: life.cities,
    city: life.city,
    spot: life.spot,
    money: Math.round(money),
    baht: Math.round(money * lastCity.baht),
    friends: counter(life, "friends"),
    helped: counter(life, "helped"),
    meals_given: counter(life, "mealsGiven"),
    timeline: [...life.timeline.slice(0, FIRST_MILESTONES), ...later],
  };
}
