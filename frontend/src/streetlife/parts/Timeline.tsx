import type { VNode } from "preact";
import { EVENTS } from "../content";
import { outcomeOf } from "../engine/events";
import type { Milestone } from "../engine/life";
import { placeOf, say, tell, type Who } from "../words";
import css from "./Street.module.css";

function Entry({ who, milestone }: { who: Who; milestone: Milestone }): VNode {
  const { kind, happening, city, spot } = milestone;
  if (kind !== "event") return <b>{say(kind, placeOf(milestone))}</b>;
  // A life from an earlier release may name an event that has since gone.
  const event = happening && EVENTS[happening.event];
  if (!event) return <b>…</b>;
  const there = { ...who, city, spot };
  return (
    <>
      <b>{tell(there, event, "title")}</b>
      <p>{tell(there, outcomeOf(happening) ?? event, "text")}</p>
    </>
  );
}

export function Timeline({ who, milestones }: { who: Who; milestones: Milestone[] }): VNode {
  return (
    <ol class={css.timeline}>
      {milestones.map((milestone) => (
        <li key={milestone}>
          <small>{say("day", { day: milestone.day })}</small>
          <Entry who={who} milestone={milestone} />
        </li>
      ))}
    </ol>
  );
}
