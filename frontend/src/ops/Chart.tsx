import type { VNode } from "preact";
import { useState } from "preact/hooks";
import css from "./Chart.module.css";
import { axisTop } from "./scale";

export interface Series {
  name: string;
  tone: "brand" | "money" | "free" | "duel" | "gold" | "danger";
  /** One for each label, none below zero. */
  values: number[];
}

interface ChartProps {
  label: string;
  labels: string[];
  series: Series[];
  format?: (value: number) => string;
}

/** Grouped bars. The legend reads out the column that a pointer or the arrow keys pick. */
export function Chart(props: ChartProps): VNode {
  const { label, labels, series, format = (value) => value.toLocaleString("en") } = props;
  const [picked, setPicked] = useState(Number.POSITIVE_INFINITY);
  const shown = Math.min(picked, labels.length - 1);
  const top = axisTop(Math.max(0, ...series.flatMap((each) => each.values)));
  const readings = series.map((each) => `${each.name} ${format(each.values[shown] ?? 0)}`);

  return (
    <figure class={css.chart}>
      <figcaption class={css.legend}>
        <b>{labels[shown]}</b>
        {series.map((each, index) => (
          <span key={each.name}>
            <i style={{ background: `var(--${each.tone})` }} />
            {readings[index]}
          </span>
        ))}
      </figcaption>
      <div class={css.axis} aria-hidden="true">
        <span>{format(top)}</span>
        <span>{format(top / 2)}</span>
        <span>{format(0)}</span>
      </div>
      <div class={css.plot}>
        {labels.map((name, column) => (
          <div key={name} class={css.column} data-picked={column === shown}>
            {series.map((each) => (
              <i
                key={each.name}
                style={{
                  height: `${(100 * each.values[column]) / top}%`,
                  background: `var(--${each.tone})`,
                }}
              />
            ))}
          </div>
        ))}
        <input
          type="range"
          max={labels.length - 1}
          value={shown}
          aria-label={label}
          aria-valuetext={`${labels[shown]}: ${readings.join(", ")}`}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
          onPointerMove={(event) => {
            const share = event.offsetX / event.currentTarget.clientWidth;
            setPicked(Math.max(0, Math.floor(share * labels.length)));
          }}
        />
      </div>
      <div class={css.ends} aria-hidden="true">
        <span>{labels[0]}</span>
        {labels.length > 1 && <span>{labels.at(-1)}</span>}
      </div>
    </figure>
  );
}
