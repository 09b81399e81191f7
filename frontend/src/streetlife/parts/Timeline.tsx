import type { VNode } from "preact";
import type { Milestone } from "../engine/life";
import { useRules } from "../rulebook/useRules";
import { calendarDate, placeOf, say, tell, type Who } from "../words";
import css from "./Street.module.css";

function Entry({ who, milestone }: { who: Who; milestone: Milestone }): VNode {
  const { EVENTS, outcomeOf } = useRules();
  const { kind, happening, city, spot } = milestone;
  if (kind !== "event") return <b>{say(kind, placeOf(milestone))}</b>;
  // Until an old life's own rules arrive, it may name an event that today's do not have.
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

interface TimelineProps {
  who: Who;
  firstDate: number;
  milestones: Milestone[];
}

export function Timeline({ who, firstDate, milestones }: TimelineProps): VNode {
  return (
    <ol class={css.timeline}>
      {milestones.map((milestone) => (
        <li key={milestone}>
          <small>
            {say("day", { day: milestone.day })} · {calendarDate(firstDate, milestone.day)}
          </small>
          <Entry who={who} milestone={milestone} />
        </li>
      ))}
    </ol>
  );
}
