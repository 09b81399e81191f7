import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import css from "./Chip.module.css";
import type { Tone } from "./classes";

interface ChipProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ComponentChildren;
}

export function Chip({ tone = "plain", icon: Icon, children }: ChipProps): VNode {
  return (
    <span class={css.chip} data-tone={tone}>
      {Icon && <Icon size={15} strokeWidth={2.75} />}
      {children}
    </span>
  );
}
