import type { VNode } from "preact";
import css from "./Toggle.module.css";

interface ToggleProps {
  label: string;
  hint: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Toggle({ label, hint, value, onChange }: ToggleProps): VNode {
  return (
    <button
      type="button"
      role="switch"
      class={css.toggle}
      aria-checked={value}
      onClick={() => onChange(!value)}
    >
      <span>
        <b>{label}</b>
        <small class="muted">{hint}</small>
      </span>
      <span class={css.track} />
    </button>
  );
}
