import type { VNode } from "preact";
import css from "./parts.module.css";

/** A few headline figures, by label. */
export function Stats({ figures }: { figures: Record<string, string | number> }): VNode {
  return (
    <dl class={css.stats}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}
