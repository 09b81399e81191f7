import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import css from "./Empty.module.css";
import { Mascot, type Mood } from "./Mascot";

interface EmptyProps {
  title: string;
  /** Without an icon, the town's ghost stands in. */
  icon?: LucideIcon;
  mood?: Mood;
  children?: ComponentChildren;
}

export function Empty({ title, icon: Icon, mood, children }: EmptyProps): VNode {
  return (
    <div class={css.empty}>
      {Icon ? <Icon class={css.icon} size={60} /> : <Mascot mood={mood} size={84} />}
      <h2>{title}</h2>
      <div class={css.more}>{children}</div>
    </div>
  );
}
