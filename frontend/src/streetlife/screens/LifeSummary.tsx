import type { ComponentChildren, VNode } from "preact";
import { CITIES, ENDINGS } from "../content";
import type { PastLife } from "../device/history";
import { Numbers } from "../parts/Numbers";
import css from "../parts/Street.module.css";
import { Timeline } from "../parts/Timeline";
import { PixelScene } from "../scene/PixelScene";
import type { Picture } from "../scene/paint";
import { money, nameOf, placeOf, say, tell, type Who, type Word } from "../words";

export type Summary = PastLife["summary"];
/** What a list needs of a life, from the device or from a board. */
export type Facts = Pick<
  Summary,
  "character" | "dog_name" | "cities" | "city" | "spot" | "ending" | "days"
>;

export function whoLived({ character, dog_name, cities, city, spot }: Facts): Who {
  return { name: character, dogName: dog_name, cities, city, spot };
}

/** The spot where it ended, with nobody on the cardboard: at dawn, or in the dark. */
export function lastScene({ city, spot, fate }: Summary): Picture {
  const scene = CITIES[city].spots.find(({ id }) => id === spot)?.scene ?? "downtown";
  return { spot, scene, phase: fate === "escaped" ? 0 : 2, weather: "clear" };
}

interface LifeSummaryProps {
  summary: Summary;
  score?: number;
  /** Shown between the numbers and the timeline. */
  children?: ComponentChildren;
}

/** How a life ended, and how it went. */
export function LifeSummary({ summary, score, children }: LifeSummaryProps): VNode {
  const [who, ending, city] = [whoLived(summary), ENDINGS[summary.ending], CITIES[summary.city]];
  const place = placeOf(who);
  const numbers: [Word, string | number][] = [
    ["daysLived", summary.days],
    ["moneyLeft", money(city, summary.money / city.meal)],
    ["score", score?.toLocaleString() ?? "–"],
    ["friends", summary.friends],
    ["helped", summary.helped],
    ["mealsGiven", summary.meals_given],
  ];
  return (
    <>
      <PixelScene picture={lastScene(summary)} label={place.spot} />
      <small class="muted">
        {say(summary.fate as Word)} · {nameOf(who)}, {say("aged", { age: summary.age })} ·{" "}
        {place.spot}, {place.city}
      </small>
      <h1 class={css.heading}>{tell(who, ending, "title")}</h1>
      <p>{tell(who, ending, "epitaph")}</p>
      <blockquote class={css.quote}>{tell(who, ending, "line")}</blockquote>
      <Numbers numbers={numbers} />
      {children}
      <Timeline who={who} milestones={summary.timeline} />
    </>
  );
}
