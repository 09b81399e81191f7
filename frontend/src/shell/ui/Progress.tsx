import type { VNode } from "preact";
import type { Tone } from "./classes";
import css from "./Progress.module.css";

interface ProgressProps {
  label: string;
  value: number;
  max: number;
  tone?: Tone;
}

export function Progress({ label, value, max, tone = "brand" }: ProgressProps): VNode {
  const done = Math.max(0, Math.min(value, max));
  return (
    <div
      class={css.track}
      data-tone={tone}
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={max}
    >
      <div class={css.fill} style={{ width: `${max > 0 ? (100 * done) / max : 0}%` }} />
    </div>
  );
}
