import type { VNode } from "preact";
import css from "./Arcade.module.css";

export function Figures({ figures }: { figures: Record<string, number | string> }): VNode {
  return (
    <dl class={css.figures}>
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure.toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  );
}
