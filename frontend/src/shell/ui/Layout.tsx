import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { cx, type Tone } from "./classes";
import css from "./Layout.module.css";

interface BoxProps {
  children?: ComponentChildren;
  class?: string;
}

/** A step of the spacing scale, `--space-1` to `--space-6`. */
type Gap = 1 | 2 | 3 | 4 | 5 | 6;

export function Stack({ gap = 3, children, class: extra }: BoxProps & { gap?: Gap }): VNode {
  return (
    <div class={cx(css.stack, extra)} style={{ gap: `var(--space-${gap})` }}>
      {children}
    </div>
  );
}

interface RowProps extends BoxProps {
  gap?: Gap;
  spread?: boolean;
  wrap?: boolean;
}

export function Row({ gap = 2, spread, wrap, children, class: extra }: RowProps): VNode {
  return (
    <div
      class={cx(css.row, spread && css.spread, wrap && css.wrap, extra)}
      style={{ gap: `var(--space-${gap})` }}
    >
      {children}
    </div>
  );
}

interface CardProps extends BoxProps {
  title?: ComponentChildren;
  icon?: LucideIcon;
  action?: ComponentChildren;
  tone?: Tone;
}

export function Card(props: CardProps): VNode {
  const { title, icon: Icon, action, tone = "plain", children } = props;
  return (
    <section class={cx(css.card, props.class)} data-tone={tone}>
      {title && (
        <header class={css.heading}>
          {Icon && (
            <span class={css.badge}>
              <Icon size={20} strokeWidth={2.5} />
            </span>
          )}
          <h2>{title}</h2>
          {action}
        </header>
      )}
      {children}
    </section>
  );
}
