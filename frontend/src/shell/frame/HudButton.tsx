import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Tone } from "../ui/classes";
import css from "./HudButton.module.css";

interface HudButtonProps {
  icon: LucideIcon;
  label: string;
  tone?: Tone;
  onClick: () => void;
  children?: ComponentChildren;
}

/** A gauge that can be pressed, for the "hud" slot. */
export function HudButton(props: HudButtonProps): VNode {
  const { icon: Icon, label, tone = "plain", onClick, children } = props;
  return (
    <button
      type="button"
      class={css.button}
      data-tone={tone}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon size={18} strokeWidth={2.5} />
      {children}
    </button>
  );
}
