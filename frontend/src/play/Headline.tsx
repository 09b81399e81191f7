import type { ComponentChildren } from "preact";
import css from "./Headline.module.css";

interface HeadlineProps {
  figure: ComponentChildren;
  title: string;
  children: ComponentChildren;
}

/** A figure beside a title and a sentence or two. */
export function Headline({ figure, title, children }: HeadlineProps) {
  return (
    <div class={css.headline}>
      {figure}
      <div>
        <h2>{title}</h2>
        <p class="muted">{children}</p>
      </div>
    </div>
  );
}
