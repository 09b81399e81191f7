import type { ComponentChildren } from "preact";
import css from "./Facts.module.css";

/** A row of small labelled figures. */
export function Facts({ children }: { children: ComponentChildren }) {
  return <dl class={css.facts}>{children}</dl>;
}

export function Fact({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class={css.fact}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
