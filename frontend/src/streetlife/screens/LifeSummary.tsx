/** The parts of a finished life's story, for this device's lives and for anybody's. */

import type { VNode } from "preact";
import { CITIES, ENDINGS } from "../content";
import type { Summary } from "../device/history";
import type { Score } from "../engine/score";
import { Flag } from "../parts/Flag";
import { Numbers } from "../parts/Numbers";
import css from "../parts/Street.module.css";
import { Timeline } from "../parts/Timeline";
import { useRules } from "../rulebook/useRules";
import { lastScene } from "../scene/lastScene";
import { PixelScene } from "../scene/PixelScene";
import { money, nameOf, placeOf, read, say, tell, type Word, whoLived } from "../words";

export function HowItEnded({
  summary,
  as: Title = "h1",
}: {
  summary: Summary;
  as?: "h1" | "h2";
}): VNode {
  const [who, ending] = [whoLived(summary), ENDINGS[summary.ending]];
  return (
    <>
      <PixelScene picture={lastScene(summary)} label={placeOf(who).spot} />
      <div>
        <small class="muted">
          {say(summary.fate as Word)} · {say(`rarity.${summary.rarity}`)}
        </small>
        <Title class={css.heading}>{tell(who, ending, "title")}</Title>
      </div>
      <p>{tell(who, ending, "epitaph")}</p>
      <blockquote class={css.quote}>{tell(who, ending, "line")}</blockquote>
    </>
  );
}

function useReason(summary: Summary): [Word, string] | undefined {
  const { EVENTS } = useRules();
  if (summary.cause) return ["causeOfDeath", say(`cause.${summary.cause}`)];
  const last = summary.timeline.findLast(({ happening }) => happening);
  const event = last?.happening && EVENTS[last.happening.event];
  return event && ["turningPoint", tell({ ...whoLived(summary), ...last }, event, "title")];
}

export function Particulars({ summary, score }: { summary: Summary; score: Score }): VNode {
  const [who, city] = [whoLived(summary), CITIES[summary.city]];
  const origin = useRules().ORIGINS[summary.origin];
  const reason = useReason(summary);
  const cities = summary.cities.map((id, index) => (
    <span key={id} class={css.unbroken}>
      {index > 0 && " → "}
      <Flag city={id} /> {read(CITIES[id], "name")}
    </span>
  ));
  const facts: [Word, VNode[] | string][] = [
    ["who", say("aged", { name: nameOf(who), age: summary.age })],
    ["origin", origin ? read(origin, "name") : "…"],
    ["livedIn", cities],
    ["endedAt", `${placeOf(who).spot}, ${placeOf(who).city}`],
    ...(reason ? [reason] : []),
    ["scoreParts", say("scoreSum", score)],
  ];
  return (
    <>
      <Numbers
        numbers={[
          ["daysLived", summary.days],
          ["moneyLeft", money(city, summary.money / city.meal)],
          ["score", score.total],
          ["friends", summary.friends],
          ["helped", summary.helped],
          ["mealsGiven", summary.meals_given],
        ]}
      />
      <dl class={css.facts}>
        {facts.map(([word, value]) => (
          <div key={word}>
            <dt>{say(word)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function HowItWent({ summary }: { summary: Summary }): VNode {
  return (
    <>
      <h2>{say("howItWent")}</h2>
      <Timeline
        who={whoLived(summary)}
        firstDate={summary.first_date}
        milestones={summary.timeline}
      />
    </>
  );
}
