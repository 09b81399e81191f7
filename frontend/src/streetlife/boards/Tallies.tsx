import type { ComponentChildren, VNode } from "preact";
import { Progress, type Schemas } from "../../shell";
import { CITIES, ENDINGS } from "../content";
import { career } from "../device/history";
import { Flag } from "../parts/Flag";
import { read, say } from "../words";
import css from "./Boards.module.css";

interface TallyProps {
  title: string;
  counts: [id: string, lives: number][];
  name: (id: string) => string;
  mark?: (id: string) => ComponentChildren;
}

function Tally({ title, counts, name, mark }: TallyProps): VNode | null {
  const ordered = counts.toSorted(([, one], [, other]) => other - one);
  if (ordered.length === 0) return null;
  return (
    <details class={css.opened}>
      <summary>{title}</summary>
      <ul class={css.tally}>
        {ordered.map(([id, lives]) => (
          <li key={id}>
            <span>
              {mark?.(id)} {name(id)}
            </span>
            <Progress label={name(id)} value={lives} max={ordered[0][1]} />
            <b>{lives.toLocaleString()}</b>
          </li>
        ))}
      </ul>
    </details>
  );
}

function endingName(id: string): string {
  const isSecret = ENDINGS[id].hidden && !career.value.endings.includes(id);
  return isSecret ? say("secretEnding") : read(ENDINGS[id], "title");
}

/** How everybody's lives ended, and where they began. */
export function Tallies({ stats }: { stats: Schemas["StreetStats"] }): VNode {
  return (
    <div>
      <Tally
        title={say("byEnding")}
        counts={Object.entries(stats.endings).filter(([id]) => id in ENDINGS)}
        name={endingName}
      />
      <Tally
        title={say("whereBegun")}
        counts={Object.entries(stats.cities).filter(([id]) => id in CITIES)}
        name={(id) => read(CITIES[id], "name")}
        mark={(id) => <Flag city={id} />}
      />
    </div>
  );
}
